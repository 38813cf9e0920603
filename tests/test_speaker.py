"""Tunes on each kind of speaker."""

import pytest

from sim.device import Device


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "wio-terminal", "pico-lcd"])
def test_a_tune_plays_while_the_game_waits(board):
    with Device(board, paint=False) as device:
        handheld = device.open()
        start = handheld.ticks()
        handheld.play(bytes([60, 10, 0, 5, 96, 10]))
        assert handheld.ticks() == start
        sounding = []
        for ms in (50, 70, 80, 100):
            handheld.wait(ms)
            sounding.append(device.circuit.hertz)
        heard = ([262, 0, 2093, 0], [60, 96]) if handheld.has_speaker else ([0] * 4, [])
        assert (sounding, device.notes) == heard
        assert not device.circuit.levels.get("SPEAKER_ENABLE")
