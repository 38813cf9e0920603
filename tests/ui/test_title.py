"""The first screen."""

import pytest

from gin.release import RELEASE
from tests.support.playing import SIZES, lines, switched_on_again
from tools.autoplay.player import Player


@pytest.mark.parametrize("board", SIZES)
def test_the_first_screen_shows_the_release(board):
    with Player(board) as player:
        assert "v" + RELEASE in lines(player)


@pytest.mark.parametrize(
    ("keys", "name"),
    [("", "Cog"), ("left", "Pip"), ("right", "Bolt"), ("right right", "Onyx"), ("left left left", "Onyx")],
)
def test_the_opponent_is_chosen_on_the_first_screen_and_one_press_deals(keys, name):
    with Player(deal=7) as player:
        player.press(keys)
        assert f"◀ {name} ▶" in lines(player)
        player.press("a")
        assert (player.screen, len(player.hand()), f"{name} 0" in player.title) == ("play", 10, True)
        player.press("b")
        assert player.screen == "pause"
        player.press("b")
        assert player.screen == "play"
        player.press("b")
        player.choose("Resign", "Resign")
        with switched_on_again(player) as again:
            assert f"◀ {name} ▶" in lines(again)


def test_a_second_person_can_be_chosen_again_on_the_first_screen():
    with Player() as player:
        player.choose("Set up")
        player.set("Player 2", "P2")
        player.press("b right")
        assert "◀ Pip ▶" in lines(player)
        player.press("left")
        assert "◀ P2 ▶" in lines(player)


def test_the_first_screens_cards_are_red_and_black_whatever_the_setting():
    pictures = []
    with Player("pico-lcd", paint=True) as player:
        for colours in ("Four", "Two"):
            player.choose("More", "Settings")
            player.set("Suit colours", colours)
            player.back_to("title")
            pictures.append(player.device.pixels())
    assert pictures[0] == pictures[1]
