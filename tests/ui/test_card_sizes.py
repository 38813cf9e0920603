"""Each screen's cards, and how they lie in a hand."""

from itertools import groupby

import pytest

from gin.engine.cards import card_named
from tools.autoplay.monkey import with_panel
from tools.autoplay.player import Player

# isort: split
from gin.ui.draw.art import ICONS
from gin.ui.draw.cards import Fan, Pack
from gin.ui.draw.items import Picture

CARDS = {
    (160, 128): (24, 31),
    (240, 135): (28, 34),
    (220, 176): (36, 52),
    (320, 170): (36, 52),
    (240, 240): (40, 59),
    (280, 240): (46, 66),
    (240, 320): (46, 66),
    (640, 260): (46, 66),
    (480, 320): (56, 78),
    (320, 480): (56, 78),
    (160, 135): (28, 34),
    (240, 400): (56, 78),
}


@pytest.mark.parametrize("size", CARDS)
def test_a_screen_gets_its_cards_and_a_hand_of_them_spreads_over_its_middle(size):
    with Player(with_panel(size)) as player:
        stage = player.app.stage
        pack = Pack(stage)
        hand = Fan.across(stage, pack, 11, 0)
        assert (pack.width, pack.height) == CARDS[size]
        assert hand.left >= 0 and abs(hand.left - (size[0] - hand.right)) <= 1
        assert hand.left <= 12 or hand.pitch >= pack.width - 5


@pytest.mark.parametrize("size", CARDS)
def test_tens_in_a_hand_stand_well_apart(size):
    with Player(with_panel(size), paint=True) as player:
        stage = player.app.stage
        stage.begin()
        stage.look.inks = (0, 0, 0, 0)
        hand = Fan.across(stage, Pack(stage), 11, 40)
        hand.show([card_named("T" + suit) for suit in "CDHS"])
        stage.show()
        pixels, y = player.device.pixels(), 47
        inked = [pixels[3 * (y * size[0] + x) + 1] == 0 for x in range(hand.left, hand.at(3)[0])]
        gaps = [len(list(run)) for ink, run in groupby(inked) if not ink][1:]
        within, between = gaps[0], gaps[2]
        assert between >= 4 * within


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd"])
def test_the_first_screens_icons_stand_well_apart(board):
    with Player(board) as player:
        icons = [item for item in player.app.stage.items if type(item) is Picture and item.piece >= ICONS]
        assert len(icons) == 6
        for upper, lower in zip(icons, icons[1:]):
            assert lower.top - upper.bottom >= 0.4 * (upper.bottom - upper.top)
