"""An evening on the score pad: game after game, corrections, the deal, and hands scored from their cards."""

import random

import pytest

from gin.career.clearing import clear_statistics
from gin.career.head_to_head import pairs_of
from gin.engine.match import Match
from gin.engine.rules import DRAWN, GIN, KNOCKED, Rules
from gin.engine.sheet import NOBODY, Sheet
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from gin.score_pad.evening import MOST_GAMES, evening_of
from gin.score_pad.seating import seats_due
from gin.score_pad.writing import begin_evening, next_game, rewrite
from tests.support.playing import SIZES, flat, lines, rows, run_screen_again, switched_on_again, write_hand
from tests.support.saves import join, kept, opened
from tools.autoplay.player import Player

KNOCK_WITH_5 = "6H 7H 8H KC KD KS 2C 3C 4C 5D"
LAYS_OFF_TO_2 = "9H 9C 9D 9S TH 3S 4S 5S AD AS"


def begin(player, *choices):
    player.choose("More", "Score pad")
    for name, value in choices:
        player.set(name, value)
    player.choose("Start")


def record(player):
    """Each pair's games, hands and points."""
    return [
        [(side.name, side.games, side.hands, side.points) for side in (pair.first, pair.second)]
        for pair in pairs_of(player.profile)
    ]


def two_games(player):
    """P1 wins 105 to 15 and P2 wins 100 to 0, and a third game is open."""
    begin(player)
    write_hand(player, Went="P2")
    write_hand(player, Knocker="Gin", Defender=80)
    player.press("a a")
    write_hand(player, Went="P2", Knocker="Gin", Defender=75)
    player.press("a a")


def correct(player, game, hand, **answers):
    player.press("b")
    player.choose("Correct a hand")
    while f"Game {game}" not in player.title:
        player.press("left")
    player.choose(f"{hand} ")
    if answers:
        write_hand(player, **answers)  # Its first A chooses to enter it again.
    else:
        player.choose("Rub it out")


def people(players, rules="standard", initials=None):
    setup = Setup()
    setup.players, setup.levels, setup.rules = players, [PERSON] * 4, Rules(rules)
    setup.initials = initials or setup.initials
    return setup


def line(side, ending, points):
    sheet = Sheet(Rules(), 3)
    sheet.write(side, ending, points)
    return bytes(sheet.lines)


def test_games_follow_one_another_to_a_settling_up(player):
    two_games(player)
    assert player.title.startswith("Game 3: P2 to deal")
    write_hand(player)
    with switched_on_again(player) as again:
        again.press("b")
        again.choose("Totals")
        shown = "P1 P2 Game 1 ★105 15 Game 2 0 ★100 Game 3 15 0 Won 1 1 Total 120 115 P2 pays 5 to P1"
        assert shown in flat(again)
        assert "Next game" not in again.legend


def test_bonuses_count_once_a_game_is_over_and_three_players_each_pay_those_ahead(player):
    begin(player, ("Rules", "Classic"), ("Players", 3))
    write_hand(player, Went="P2", Against="P1")
    write_hand(player, Went="P3", Against="P2", Knocker="Gin", Defender=80)
    player.press("a")
    assert "Total 0 35 220" in flat(player)
    assert lines(player)[-4:-1] == ["P1 pays 35 to P2", "P1 pays 220 to P3", "P2 pays 185 to P3"]
    assert [[games for _, games, _, _ in pair] for pair in record(player)] == [[0, 1], [0, 1]]


def test_finished_games_reach_the_records_and_a_correction_puts_them_right(player):
    two_games(player)
    write_hand(player)
    assert record(player) == [[("P1", 1, 1, 105), ("P2", 1, 2, 115)]]
    correct(player, 2, 1, Went="P1", Knocker="Gin", Defender=76)
    assert record(player) == [[("P1", 2, 2, 206), ("P2", 0, 1, 15)]]
    correct(player, 1, 2)
    assert record(player) == [[("P1", 1, 1, 101), ("P2", 0, 0, 0)]], "game 1 is now unfinished"
    assert rows(player) == {"Total": [15, 0]}


def test_undoing_the_winning_hand_takes_the_game_out_of_the_records(player):
    begin(player)
    write_hand(player, Knocker="Gin", Defender=80)
    assert record(player) == [[("P1", 1, 1, 105), ("P2", 0, 0, 0)]]
    player.press("b")
    player.choose("Undo", "Rub it out")
    assert record(player) == []


def test_a_correction_takes_nothing_out_of_a_record_that_was_cleared(player):
    two_games(player)
    clear_statistics(player.profile)
    correct(player, 1, 2)
    assert record(player) == []


def test_a_correction_that_ends_the_game_sooner_asks_before_it_drops_the_later_hands(player):
    begin(player)
    for _ in range(3):
        write_hand(player)
    player.press("b")
    player.choose("Correct a hand", "1 ", "Enter it again")
    player.press("a")
    player.set("Knocker", "Gin")
    player.press("a" + " up" * 6 + " a")
    assert "end at hand 1, and lose the 2 after it" in flat(player)
    player.choose("Leave it")
    with switched_on_again(player) as again:
        assert again.title == "Hand 1 again" and len(again.profile.pad_lines) == 6
    player.press("a")
    player.choose("Rub them out")
    assert rows(player) == {"Total": [105, 0]} and "P1 won!" in player.title


def test_a_game_that_was_not_over_after_all_goes_on(player):
    two_games(player)
    correct(player, 2, 1, Went="P2", Knocker="Gin", Defender=70)
    assert player.title.startswith("Game 2") and rows(player) == {"Total": [0, 95]}


def test_a_sheet_that_an_older_release_finished_is_counted_once(player):
    profile = player.profile
    profile.pad_setup, profile.pad_lines = people(2).pack(), line(1, GIN, 100)
    player.choose("More", "Score pad")
    player.press("a a")
    assert record(player) == [[("P1", 0, 0, 0), ("P2", 1, 1, 100)]]
    correct(player, 1, 1)
    assert record(player) == []


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("next_dealer", range(3))
def test_the_deal_passes_as_it_does_in_a_game_on_the_handheld(players, next_dealer):
    chance, profile, setup = random.Random(players), opened(b""), people(players)
    setup.rules.next_dealer, setup.rules.target = next_dealer, 1000
    begin_evening(profile, setup)
    match = Match(Sheet(setup.rules, players), (1, 0), 1)
    for _ in range(30):
        match.finish_hand(chance.randrange(2), chance.choice((KNOCKED, GIN, DRAWN)), chance.randrange(9), 1)
        evening = evening_of(profile)
        rewrite(profile, evening, -1, bytes(match.sheet.lines))
        assert seats_due(evening, evening.sheet()) == tuple(map(match.side, match.seats))


def test_the_players_may_say_who_deals_and_who_sat_down(player):
    begin(player, ("Players", 3))
    assert "P1 to deal" in player.title and "P3 sits out" in lines(player)
    player.press("b")
    player.set("Deal", "P3 to P2")
    player.press("b")
    assert "P3 to deal" in player.title and "P1 sits out" in lines(player)
    write_hand(player, Went="P1", Against="P3")
    assert "P1 to deal" in player.title and "P3 sits out" in lines(player)


def by_cards(player, questions=1):
    player.press("b")
    player.choose("Score from the cards")
    player.press("a " * questions)


def test_a_hand_is_scored_from_its_cards_with_its_lay_offs_and_outlasts_the_power(player):
    begin(player)
    by_cards(player)
    player.mark(KNOCK_WITH_5 + " 9H 9C")
    with switched_on_again(player) as again:
        again.press("a")
        assert again.title == "P2: 2 of 10 cards"
        again.mark(LAYS_OFF_TO_2[6:])
        assert "P2 laid off 9♥ 10♥\tDeadwood 2" in lines(again) and "P2: 5 - 2 + 25 = 28" in lines(again)
        again.press("b")
        assert (again.title, again.cursor) == ("P2: 9 of 10 cards", "AS")
        again.mark("JS")
        again.press("a")
        assert (again.screen, rows(again)) == ("pad", {"Total": [6, 0]})
        write_hand(again)  # By its counts again.
        assert rows(again) == {"Total": [21, 0]}


def test_cards_that_are_no_knock_are_refused_with_the_reason(player):
    begin(player, ("Rules", "Oklahoma"))
    by_cards(player)
    player.set("Upcard", 4)
    player.press("a a")
    player.mark(f"{KNOCK_WITH_5} {LAYS_OFF_TO_2} QH")
    assert "Deadwood 5 is over the knock limit of 4." in flat(player)
    player.mark("5D 2D")
    player.press("a")
    assert rows(player) == {"Total": [0, 25]}


def test_a_big_gin_is_scored_from_eleven_cards(player):
    begin(player, ("Rules", "Tournament"))
    by_cards(player)
    player.set("Knocker's cards", 11)
    player.press("a")
    player.mark("5H 6H 7H 8H KC KD KS KH 2C 3C 4C " + LAYS_OFF_TO_2)
    player.press("a")
    assert rows(player) == {"Total": [31 + 12, 0]}


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_full_evening_with_the_widest_initials_fits_and_says_that_it_is_full(board, players):
    with Player(board) as player:
        profile, setup = player.profile, people(players, "classic", ["WWW", "MMM", "WMW", "MWM"])
        begin_evening(profile, setup)
        player.choose("More", "Score pad")
        by_cards(player, 1 + (players == 3))
        player.mark(f"{KNOCK_WITH_5} {LAYS_OFF_TO_2}")
        player.press("a")
        evening = evening_of(profile)
        for game in range(MOST_GAMES):
            if game:
                next_game(profile, evening)
            rewrite(profile, evening, -1, line(game % 2, GIN, 130) * (1 + (players == 4)))
        run_screen_again(player)
        player.press("a")
        assert "The pad is full" in player.legend and ("All square" in lines(player)) == (players != 3)
        assert f"Game {MOST_GAMES}" in lines(player) and "Game 1" not in lines(player)
        player.press("up " * MOST_GAMES)
        assert "Game 1" in lines(player)
        assert evening_of(opened(profile.journal.blob)).sheet().winner != NOBODY


def test_a_damaged_evening_is_told_of_or_harmless(player):
    two_games(player)
    parts = kept(player.profile)
    for at in range(len(parts["evening"])):
        for change in (b"", b"\xff", b"\x07"):
            spoiled = parts["evening"][:at] + change + parts["evening"][at + 1 :]
            profile = opened(join(parts | {"evening": spoiled}))
            assert profile.lost in ([], ["the score pad"])
            evening = evening_of(profile)
            assert len(set(seats_due(evening, evening.sheet()))) == 2
