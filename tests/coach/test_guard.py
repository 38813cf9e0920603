"""The guard, which asks before a costly move."""

import re

from gin.coach.hint import advise
from gin.engine.moves import DISCARD, TAKE
from tests.support import plain
from tests.support.coaching import GOOD, NO_STYLE, POOR
from tests.support.playing import change_setting, deal_from, flat, make, stacked
from tools.autoplay.player import Player
from tools.thinking import finish


def test_the_guard_asks_before_a_costly_move_and_shows_nothing_hidden():
    with Player(deal=7) as player:
        change_setting(player, "Coach's guard", "On")
        player.press("a")
        view, table = player.view, player.cards()
        made = bytes(view.moves)
        player.press("a")  # Passes the 4♦, with two fours in hand.
        assert re.search(r"Sure\? Passing costs about \d+ points\. 4♦ would cut", flat(player))
        assert (bytes(view.moves), player.cards()) == (made, table)
        player.press("b")
        assert (bytes(view.moves), player.screen) == (made, "play") and "Sure" not in flat(player)
        player.make(TAKE)
        assert view.moves[-1] == TAKE and "Sure" not in flat(player)
        four = plain.cards("4C")[0]
        player.make(four)
        assert "Sure? Throwing 4♣" in flat(player) and "It breaks a meld." in flat(player)
        assert four in player.hand() and view.phase == DISCARD
        player.press("a")
        assert view.moves[len(made) + 1] == four and player.game.helped


def test_the_guard_is_off_unless_chosen_and_never_questions_the_expert():
    with Player(deal=7) as player:
        player.press("a a")
        assert "Sure" not in flat(player) and len(player.view.moves) > 1 and not player.game.helped
        change_setting(player, "Coach's guard", "On")
        while player.screen == "play":
            player.move(3)
            assert "Sure" not in flat(player)


def test_the_guard_questions_a_pick_up_that_melds_nothing_however_little_it_costs(monkeypatch):
    deal_from(monkeypatch, stacked(POOR, GOOD, "5H"))
    with Player(deal=7) as player:
        change_setting(player, "Coach's guard", "On")
        player.press("a")
        best, cost, _ = finish(advise(player.view, NO_STYLE, TAKE))
        assert best != TAKE and cost < 30
        player.make(TAKE)
        assert "Sure?" in flat(player) and "It makes no meld" in flat(player)


def test_the_guard_prices_a_missed_knock_in_a_single_deal_as_in_a_game():
    with Player() as player:
        change_setting(player, "Coach's guard", "On")
        player.choose("More", "Play a deal")
        player.dial("100000012")
        player.choose("I go first")
        make(player, "take 9D")
        warning = re.search(
            r"Sure\? Not knocking costs about (\d+) points\. You could knock with 9", flat(player)
        )
        assert warning and 6 <= int(warning[1]) <= 10
