"""Both sides' figures: the player's against the robots, and people's against each other."""

from gin.career.head_to_head import LONG_RECORD, against_robots, pairs_of
from gin.career.rating import ratings
from gin.engine.cards import card_named
from gin.engine.moves import KNOCK, TAKE
from gin.play.game import Game
from gin.play.settling import settle
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from tests.support.careers import RUNS, WIN, enter, new_profile
from tests.support.playing import deal_from, lines, make, set_up, stacked
from tools.autoplay.player import Player


def test_people_have_their_head_to_head_by_initials_whichever_seats_they_take(monkeypatch):
    deal_from(monkeypatch, stacked(RUNS + " KS", "2S 3S 4S 6C 7C 8C 9D TD JD QS", "QH"))
    with Player() as player:
        winners = []
        for initials in (["JO", "AL"], ["AL", "JO"], ["JO", "AL"]):
            setup = Setup()
            setup.levels[1], setup.initials[:2], setup.rules.target = PERSON, initials, 0
            player.profile.setup = setup.pack()
            player.press("a")
            winners.append(initials[player.game.match.seats[0]])
            make(player, "take !KS")
            player.go_on()
            player.press("b")
        player.choose("More", "Records", "People")
        wins = winners.count("AL"), winners.count("JO")
        assert player.cursor == "AL v JO\t{}-{}".format(*wins)
        player.press("a")
        assert lines(player).count("{}\t{}".format(*wins)) == 3
        assert f"{35 * wins[0] / 3:.1f}\t{35 * wins[1] / 3:.1f}" in lines(player)
        assert not against_robots(player.profile).hands


def test_a_new_pair_takes_the_place_of_a_short_record_but_only_the_player_drops_a_long_one():
    def play(other, games):
        for _ in range(games):
            enter(player.profile, WIN, (PERSON, PERSON), initials=("AL", other))
        return "".join(pair.second.name for pair in pairs_of(player.profile))

    with Player() as player:
        for other in "BCDEFG":
            play(other, LONG_RECORD - (other == "D"))
        assert play("H", LONG_RECORD) == play("I", 1) == "BCEFGH"
        player.choose("More", "Records", "People")
        assert "no room" in player.title
        player.choose("AL v C")
        player.press("down")
        player.choose("Forget it")
        assert play("I", 1) == "BEFGHI"


def test_the_records_follow_games_against_a_robot():
    with Player(deal=5) as player:
        set_up(player, ("Player 2", "Bolt, Club"))
        titles = []
        while player.screen != "finale":
            player.play_hand(1)
            titles.append(player.title)
            player.go_on()
        rating, totals = ratings(player.profile)[-1], player.game.match.sheet.totals()
        assert player.title == f"Your rating: {rating} ({rating - 1000:+d})"
        player.press("a b")
        player.choose("Resign", "Resign", "More", "Records", "You against")
        won = int(totals[0] > totals[1])
        both = [[title for title in titles if f"{name} won" in title] for name in ("You", "Bolt")]
        expected = [(won, 2 - won), map(len, both)]
        expected += [[sum(word in title for title in own) for own in both] for word in ("Gin", "Undercut")]
        expected += [[f"{total / len(titles) + 1e-9:.1f}" for total in totals]]
        assert [line for line in lines(player) if line[0].isdigit() and "\t" in line] == [
            "{}\t{}".format(*pair) for pair in expected
        ]
        player.press("b")
        player.choose("Last ten")
        assert lines(player)[2] == "Resigned to Bolt\t0-0" and lines(player)[3].endswith(
            "Bolt\t{}-{}".format(*totals)
        )
        player.press("b")
        player.choose("Rivals", "Bolt")
        assert f"Games won\t{won} of 2" in lines(player)


def test_an_undercut_goes_to_the_defenders_side(monkeypatch):
    deal_from(monkeypatch, stacked("AC 2C 3C 5D 6D 7D TH JH 2D KS", "2S 3S 4S 7C 8C 9C 9D TD JD AS", "QH"))
    profile, game = new_profile(), Game(Setup(), (0, 1), 1, moves=(TAKE, KNOCK + card_named("KS")))
    settle(game, 2, profile)
    record = against_robots(profile)
    assert [(side.hands, side.undercuts) for side in (record.first, record.second)] == [(0, 0), (1, 1)]
