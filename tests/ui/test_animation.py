"""Anything that moves can be slowed, skipped or switched off."""

import pytest

from tests.support.playing import (
    THIRTY,
    THREE_MELDS,
    TWO_PEOPLE,
    change_setting,
    deal_from,
    drawing,
    frames,
    make,
    now,
    play_until,
    stacked,
)
from tools.autoplay.player import Player

# They wait for a time, but move nothing: words follow the cursor once it rests, or a rating stays to be read.
EXPLAINED = ("settings", "setup", "house", "resign")
LAYING_OFF = "TH JH AS QC QD QS 9C 9D 6C 6D"


class Timed(Player):
    """Notes how long each screen goes on after a press. It presses again after `skip_after` frames."""

    skip_after = None

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.lasted = []

    def settle(self):
        while not self.loop.waiting:
            screen = self.screen
            if screen in EXPLAINED:
                break
            if self.skip_after is not None:
                self.watch(screen, self.skip_after)
                if self.loop.waiting or self.screen != screen:
                    continue
                self.device.press("left")
                self.step()
            began = now(self)
            self.watch(screen, 100_000)
            self.lasted.append((screen, now(self) - began))
        super().settle()

    def watch(self, screen, steps):
        for _ in range(steps):
            if self.loop.waiting or self.screen != screen:
                return
            self.step()

    def animated(self):
        return {screen for screen, ms in self.lasted if ms}


def everything_that_moves(player, monkeypatch):
    """A lesson, a hand against a robot, and a game of a knock with lay-offs and then a gin."""
    player.choose("Learn", "4")
    for _ in range(20):
        if player.screen == "lesson":
            player.press("hint a")
    assert "\t✓" in player.text()
    player.press("b")
    player.choose("Play")
    player.play_hand()
    player.press("b")
    player.choose("Main menu", "Set up")
    player.set(*TWO_PEOPLE)
    player.choose("House rules", "Target")
    player.dial("0050")
    player.press("b")
    with monkeypatch.context() as patch:
        deal_from(patch, stacked(THREE_MELDS, LAYING_OFF, "AD"), stacked(THIRTY, THREE_MELDS, "KH", "2C AS"))
        player.choose("Start", "Resign")
        make(player, "take !KD")
        player.press("a a")
        make(player, "pass pass stock 2C stock !KD")
        player.press("a a")
    assert player.screen == "finale"


@pytest.mark.parametrize(("speed", "screens"), [("None", ""), ("Fast", "lesson play result finale")])
def test_no_animation_means_none(speed, screens, monkeypatch):
    with Timed(deal=7) as player:
        change_setting(player, "Animation", speed)
        everything_that_moves(player, monkeypatch)
        assert player.animated() == set(screens.split())


def test_a_draw_takes_longer_at_each_slower_speed():
    lengths = []
    for speed in ("None", "Fast", "Normal", "Slow"):
        with Player(deal=7) as player:
            change_setting(player, "Animation", speed)
            player.press("a")
            play_until(player, drawing)
            times = [now(player) for _ in frames(player, "a")]
        lengths.append(times[-1] - times[0])
    assert 0 == lengths[0] < lengths[1] < lengths[2] < lengths[3] and lengths[2] > 150


@pytest.mark.parametrize("frames_in", [0, 2, 7, 19, 45])
def test_a_press_skips_any_animation_and_does_nothing_else(frames_in, monkeypatch):
    ends = []
    for skip_after in (None, frames_in):
        with Timed(deal=7) as player:
            player.skip_after = skip_after
            everything_that_moves(player, monkeypatch)
            ends.append((player.read(), bytes(player.device.nvm)))
    assert not player.animated() and player.lasted
    assert ends[0] == ends[1]
