"""What reaches the panel. Painting only what has changed, a tile at a time, may not show in the picture."""

import pytest

from gin.loader import load
from tests.support.playing import (
    SIZES,
    THIRTY,
    THREE_MELDS,
    TWO_PEOPLE,
    change_setting,
    deal_from,
    make,
    run_screen_again,
    set_up,
    stacked,
)
from tools.autoplay.player import Player

# isort: split
from gin.ui.draw.cards import BACK, Fan, Pack
from sim import reading


class Repainter(Player):
    """After each frame, has the whole screen painted again, and notes the screens where that differs."""

    frames = 0
    stale = ()

    def step(self):
        super().step()
        stage, before = self.app.stage, self.device.pixels()
        if not (stage.grids or stage.frame):  # Those lie over what is painted.
            stage.touch(0, 0, *self.device.size)
            stage.show()
            self.frames += 1
            if self.device.pixels() != before:
                self.stale += (self.screen,)


def test_every_frame_of_a_hand_and_its_showdown_is_what_painting_afresh_gives():
    with Repainter("pybadge", 7, paint=True) as player:
        player.press("a")
        player.play_hand()
        assert "laid off" in player.text()
        player.press("up left left b")
    assert player.frames > 200 and player.stale == ()


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd", "picopad"])
@pytest.mark.parametrize("way", [(), ("More",), ("More", "Settings"), ("Set up",), ("Set up", "House rules")])
def test_a_menus_cursor_leaves_no_mark_behind(board, way):
    with Player(board, paint=True) as player:
        player.choose(*way)
        if way == ("Set up",):
            player.set("Players", 4)  # Its page is then as full as a page can be.
        for _ in range(9):
            player.press("down")
            before = player.device.pixels()
            run_screen_again(player)
            assert player.device.pixels() == before


def test_the_size_of_a_tile_does_not_show(monkeypatch):
    def pictures():
        with Player("pico-lcd", 7, paint=True) as player:
            player.choose("Learn", "4")
            for key in "a a a a a a a b a up up up a right a a".split():
                player.press(key)
                yield player.device.pixels()

    usual = list(pictures())
    monkeypatch.setattr("handheld.canvas._MOST_LINES", 3)
    assert list(pictures()) == usual and len(set(usual)) > 8


def test_a_press_that_changes_the_screen_is_answered_before_its_code_is_loaded(monkeypatch):
    with Player("pybadge", paint=True) as player:
        player.press("down")
        before, shown = player.device.pixels(), []

        def look_and_load(*route):
            shown.append(player.device.pixels())
            return load(*route)

        monkeypatch.setattr("gin.ui.shell.loop.load", look_and_load)
        player.press("a b")
        assert shown[0] != before and player.device.pixels() == before


def test_a_repeatable_run_is_the_same_to_the_pixel_and_painting_agrees_with_a_fresh_screen():
    pictures = []
    for _ in range(2):
        with Player("pico-lcd", 7, paint=True) as player:
            player.press("a")
            for _ in range(3):
                player.move()
            player.press("left a b")
            pictures.append(player.device.pixels())
            player.press("b b")
            assert player.device.pixels() == pictures[-1]
    assert pictures[0] == pictures[1]
    assert len(set(pictures[0])) > 20


def area(player, left, top, right, bottom):
    """The pixels of a box, as colours."""
    pixels, width = player.device.pixels(), player.device.size[0]
    places = (3 * (y * width + x) for y in range(top, bottom) for x in range(left, right))
    return [pixels[at : at + 3] for at in places]


@pytest.mark.parametrize("board", SIZES[:2])
def test_each_suit_has_its_own_colour_in_text(board, monkeypatch):
    inks = []
    for suit in "CDHS":
        deal_from(monkeypatch, stacked(THREE_MELDS, THIRTY, "5" + suit))
        with Player(board, paint=True) as player:
            change_setting(player, "Suit colours", "Four")
            set_up(player, TWO_PEOPLE)
            player.press("up")
            (words,) = [
                words for words in reading.words(player.app.stage) if words.text.startswith("Take the")
            ]
            inks.append(frozenset(area(player, words.left, words.top, words.right, words.bottom)))
    assert len(set(inks)) == 4


@pytest.mark.parametrize("board", SIZES[:2])
def test_the_mark_on_a_drawn_court_card_is_as_plain_as_on_any_other(board, monkeypatch):
    def last_card(held, drawn):
        deal_from(monkeypatch, stacked("2S 3S 4S 2C 2D 2H 3H 4H 5H " + held, THIRTY, "8C", drawn))
        with Player(board, paint=True) as player:
            set_up(player, TWO_PEOPLE)
            make(player, "pass pass stock")
            (y, x, _), pack = player.cards()[-1], Pack(player.app.stage)
            return area(player, x, y, x + pack.width, y + pack.height)

    marks = []
    for card in ("KH", "TS"):
        marked, bare = last_card("7D", card), last_card(card, "7D")
        marks.append(sum(one != other for one, other in zip(marked, bare)))
    assert marks[0] >= 0.8 * marks[1] > 30


@pytest.mark.parametrize("board", SIZES[:2])
@pytest.mark.parametrize("cards", [[BACK], [BACK] * 11, [BACK] * 8 + [5, 30], [5, 30]])
def test_backs_that_come_ready_fanned_look_like_those_laid_one_by_one(board, cards):
    with Player(board, paint=True) as player:
        player.press("a")
        stage = player.app.stage
        (far_hand,) = [fan for fan in stage.items if isinstance(fan, Fan) and fan.back_pitch < fan.pitch]
        far_hand.show(cards)
        stage.show()
        ready = player.device.pixels()
        far_hand.back_pitch = far_hand.pitch  # As in any other fan, though the cards stay where they are.
        stage.touch_all()
        stage.show()
        assert player.device.pixels() == ready
