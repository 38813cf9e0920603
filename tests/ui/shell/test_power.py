"""The backlight, sleep and the battery's sign."""

import pytest

from tests.support.saves import position, saved_position
from tools.autoplay.player import Player


def test_left_alone_it_dims_and_sleeps_and_the_waking_press_plays_no_move(monkeypatch):
    with Player("pybadge", 7) as player:
        device = player.device
        player.press("a")
        player.move()
        player.idle(61)
        assert 0 < device.brightness < 20
        player.press("a")
        assert (device.brightness, player.legend.count("\t")) == (80, 3)
        player.move()
        before, text, asleep = position(player), player.text(), []
        nap = device.circuit.clock.sleep

        def sleep(seconds):
            if device.brightness == 0 and not asleep:
                asleep.append(saved_position(player))
                device.press("a")
            nap(seconds)

        with monkeypatch.context() as patch:
            patch.setattr("time.sleep", sleep)
            player.idle(185)
        assert asleep == [before]
        assert (position(player), player.text(), device.brightness) == (before, text, 80)


@pytest.mark.parametrize("stop", [KeyboardInterrupt, SystemExit], ids=["Ctrl-C", "reload"])
def test_stopping_a_sleeping_game_wakes_its_panel(stop, monkeypatch):
    with Player("pybadge", 7) as player:
        panel, nap, slept = player.device.circuit.panel, player.device.circuit.clock.sleep, []

        def sleep(seconds):
            if seconds == 0.05 and not slept:
                slept.append(panel.awake)
                raise stop
            nap(seconds)

        monkeypatch.setattr("time.sleep", sleep)
        with pytest.raises(stop):
            player.idle(185)
        assert (slept, panel.awake, player.device.brightness > 0) == ([False], True, True)
