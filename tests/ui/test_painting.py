"""The stage paints only what has changed, a tile at a time. Neither may show in the picture."""

import pytest

from gin.loader import load
from tests.support.playing import run_screen_again
from tools.autoplay.player import Player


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
