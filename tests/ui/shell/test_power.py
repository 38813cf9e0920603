"""The backlight, sleep and the battery's sign."""

import pytest

from sim.nvm import Nvm
from tests.support.saves import position, saved_position
from tools.autoplay.player import Player


@pytest.mark.parametrize(("volts", "sign"), [(4.1, "▇"), (3.9, "▅"), (3.75, "▃"), (3.45, "▁")])
def test_the_title_bar_shows_how_full_the_battery_is(volts, sign):
    with Player("pybadge") as player:
        player.device.volts = volts
        for _ in range(15):  # Each reading moves the level only part of the way.
            player.idle(20)
            player.press("down")
        assert sign in player.text()


@pytest.mark.parametrize("ring", [True, False], ids=["with a ring", "without"])
def test_left_alone_it_dims_and_sleeps_saved_and_the_waking_press_plays_no_move(ring, monkeypatch):
    nvm = Nvm("samd51")
    nvm.drive.missing = not ring
    with Player("pybadge", 7, nvm=nvm) as player:
        device = player.device
        player.press("a" if ring else "a a")
        player.move()
        player.idle(59)
        assert device.brightness == 80
        player.idle(2)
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
        assert (position(player), device.brightness) == (before, 80)
        assert "✓" in player.text() and (player.text() == text or not ring)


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
