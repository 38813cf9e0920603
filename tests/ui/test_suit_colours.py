"""Red and black, unless the cards are the smallest or the player has chosen."""

import pytest

from tests.support.layout import SMALLEST, Onlooker, at_every_size
from tests.support.playing import change_setting, run_screen_again

SQUARE = (240, 240, 0)


def colours(player):
    """How many inks the cards have, and what the setting's row says."""
    player.open("SETTINGS")
    return len(set(player.app.stage.look.inks)), player.go_to("Suit colours").split()[-2]


@at_every_size
def test_only_the_smallest_cards_begin_in_four_colours(size):
    with Onlooker(size) as player:
        assert colours(player) == ((4, "Four") if size == SMALLEST else (2, "Two"))


@pytest.mark.parametrize("size", [SMALLEST, SQUARE])
@pytest.mark.parametrize("choice", [(2, "Two"), (4, "Four")])
def test_a_saved_choice_holds_on_any_screen(choice, size):
    with Onlooker(SQUARE if size == SMALLEST else SMALLEST) as player:
        change_setting(player, "Suit colours", choice[1])
        change_setting(player, "Sound", "Muted")
        nvm = player.device.nvm.copy()
    with Onlooker(size, nvm=nvm) as player:
        assert colours(player) == choice


def test_a_fault_before_the_first_save_leaves_the_smallest_cards_their_colours():
    with Onlooker(SMALLEST) as player:
        player.faults_allowed = True
        player.app.router.home(player.app.routes.FAULT)
        run_screen_again(player)
        player.press("a")
        assert colours(player) == (4, "Four")
