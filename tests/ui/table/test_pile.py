"""Looking at the discards."""

import pytest

from gin.engine.moves import DRAW, PASS, STOCK
from tests.support.playing import SIZES, discarding, drawing, play_until, set_up
from tools.autoplay.player import Player

# isort: split
from sim import reading


def test_the_pile_can_be_looked_through_unless_the_house_forbids_it(player):
    player.press("a")
    play_until(player, lambda view: view.phase == DRAW and len(view.pile) > 3)
    player.press("up")
    assert [card for _, _, card in player.cards()] == list(player.view.pile)
    player.press("b b")
    player.choose("Main menu", "Set up", "House rules")
    player.set("See the pile", "No")
    player.press("b")
    player.choose("Start", "Resign")
    player.press("up")
    assert player.cards() == []
    assert "house rules" in player.text()


def throws_until(player, size):
    """Plays on, and notes who throws each card: ▼ for the person and ▲ for the robot."""
    thrown = {}
    while not (drawing(player.view) and len(player.view.pile) >= size):
        view = player.view
        move = view.drawn if discarding(view) else STOCK if view.phase == DRAW else PASS
        player.make(move)
        assert player.screen == "play"
        if move < PASS:
            thrown[move] = "▼"
        if drawing(view):
            thrown[view.pile[-1]] = "▲"
    return thrown


def against_a_robot_that_must_go_gin(player):
    set_up(player, ("Rules", "Straight"), ("Player 2", "Pip, Beginner"))


@pytest.mark.parametrize("size", [5, 22])
@pytest.mark.parametrize("board", SIZES)
def test_the_pile_shows_who_threw_each_card(board, size):
    with Player(board, 2) as player:
        against_a_robot_that_must_go_gin(player)
        thrown = throws_until(player, size)
        player.press("up")
        assert "▲ theirs, ▼ yours" in player.text()
        cards, shown = player.cards(), {}
        for y, x, line in reading.lines(player.app.stage):
            if line in ("▲", "▼"):
                shown[max(card for card in cards if card[0] < y and card[1] <= x)[2]] = line
        assert shown == {card: thrown[card] for card in player.view.pile if card in thrown}
        assert set(shown.values()) == {"▲", "▼"}


@pytest.mark.parametrize(("board", "recent"), [("pybadge", 1), ("picopad", 6), ("wio-terminal", 6)])
def test_a_wide_screen_shows_recent_discards_all_the_time(board, recent):
    with Player(board, 2) as player:
        against_a_robot_that_must_go_gin(player)
        thrown = throws_until(player, 8)
        for _ in range(2):
            pile = list(player.view.pile)
            shown = {card: y for y, _, card in player.cards() if card in pile}
            assert set(shown) == set(pile[-recent:])
            far, near = ([shown[card] for card in pile[-recent:-1] if thrown[card] == who] for who in "▲▼")
            assert recent == 1 or max(far) < min(near)
            player.move()
