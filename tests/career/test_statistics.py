"""The player's record against each robot."""

import pytest

from gin.career.statistics import Record, keep_record
from gin.robot.levels import CLUB, PERSON, ROBOT_NAMES
from gin.save.reading import read_profile
from tests.support.careers import LOSS, WIN, enter, new_profile
from tests.support.plain import lowest
from tests.support.playing import SIZES, lines, switched_on_again
from tools.autoplay.player import Player


def one_hand_game(player, hint):
    player.press("a")
    if hint:
        player.press("hint b")
    while player.screen != "finale":
        player.play_hand(3)
        player.go_on()
    won = player.game.match.sheet.winner == 0
    player.press("b")
    return won


@pytest.mark.parametrize("board", SIZES)
def test_the_records_tell_games_with_help_from_those_without(board):
    with Player(board, deal=7) as player:
        player.choose("Set up", "House rules", "Target")
        player.dial("0000")
        player.back_to("title")
        player.go_to("Play")
        wins = [one_hand_game(player, hint) for hint in (False, True, False, True, True)]
        player.choose("More", "Statistics")
        assert f"Won unaided\t{wins[0] + wins[2]} of 2" in player.text()
        assert f"Won with help\t{wins[1] + wins[3] + wins[4]} of 3" in player.text()


def test_help_is_remembered_through_switching_off_and_a_resignation_counts_with_it():
    with Player("pico-lcd", deal=7) as player:
        player.press("a hint b")
    with switched_on_again(player) as player:
        player.press("b")
        player.choose("Resign", "Resign")
        player.choose("More", "Statistics")
        assert {"Won unaided\t0 of 0", "Won with help\t0 of 1"} <= set(lines(player))


def test_each_robot_has_a_record_of_its_own_and_a_loss_ends_its_streak():
    profile, levels = new_profile(), range(len(ROBOT_NAMES))
    for level in levels:
        for hands in [WIN] * level + [LOSS, WIN]:
            enter(profile, hands, (PERSON, level), helped=hands is WIN)
    for level in levels:
        record = Record(profile.records, level)
        assert (record.games_won, record.games_lost, record.unaided) == (level + 1, 1, 1)
        assert (record.streak, record.best_streak) == (1, max(level, 1))


def test_more_games_with_help_than_games_is_told_as_damage():
    profile = new_profile()
    record = Record(profile.records, CLUB)
    record.helped = 1
    keep_record(profile.records, record)
    profile.save()
    assert read_profile(profile.journal).lost == ["the statistics"]


def test_the_page_opens_at_the_robot_most_played_until_the_present_one_has_been():
    with Player(deal=7) as player:
        record = Record(player.profile.records, CLUB)
        record.hands = 9
        keep_record(player.profile.records, record)
        player.choose("More", "Statistics")
        assert "Bolt" in player.title
        player.back_to("title")
        player.choose("Play")
        player.play_hand()
        player.press("b")
        player.choose("Main menu", "More", "Statistics")
        assert "Cog" in player.title


def test_statistics_follow_a_game_and_lead_to_their_clearing():
    with Player(deal=7) as player:
        player.press("a")
        won, dealt = [], [0, 0]
        while player.screen != "finale":
            cards, seat = player.game.match.hand.deck, player.game.match.seats.index(0)
            dealt = [dealt[other] + lowest(cards[10 * (seat ^ other) :][:10]) for other in (0, 1)]
            player.play_hand(3)
            won.append(player.title if "You won" in player.text() else "")
            player.go_on()
        games = int("You won!" in player.text())
        player.press("b")
        player.choose("More", "Statistics")
        wins = [title for title in won if title]
        for line in (
            f"Games won\t{games} of 1",
            f"Hands won\t{len(wins)} of {len(won)}",
            f"Gins\t{sum(title.startswith('Gin') for title in wins)}",
            f"Undercuts\t{sum(title.startswith('Undercut') for title in wins)}",
            f"Best hand\t{max(int(title.split()[-1]) for title in wins)}",
            f"Wins in a row\t{games}, best {games}",
            f"You {dealt[0] / len(won) + 1e-9:.1f}\tCog {dealt[1] / len(won) + 1e-9:.1f}",
        ):
            assert line in lines(player)
        player.press("right")
        assert "Hands won\t0 of 0" in lines(player)
        player.press("left down")
        player.choose("Statistics", "Clear")
        player.press("b")
        assert "Hands won\t0 of 0" in lines(player)


def test_statistics_open_on_the_robot_that_was_played():
    with Player(deal=7) as player:
        player.press("right right a")
        player.play_hand()
        player.press("b")
        player.choose("Resign", "Resign")
        for keys in ("", "left left"):
            player.press(keys)
            player.choose("More", "Statistics")
            assert "Onyx" in player.title and "Games won\t0 of 1" in lines(player)
            player.back_to("title")
