"""What code.py does before the first screen."""

import pytest

from sim.device import Device
from tests.support.drives import run_drive, write_drive

# isort: split
from gin.ui.app import App
from sim.circuit import SwitchedOff
from sim.entry import board_file


def test_our_display_text_is_found_before_a_frozen_one(tmp_path):
    drive = write_drive(tmp_path)
    (drive / ".frozen").mkdir()
    (drive / ".frozen/adafruit_display_text.py").write_text("raise ImportError('the frozen copy')")
    (first_screen,) = run_drive(drive, "")
    assert "adafruit_display_text" in first_screen.loads


@pytest.mark.parametrize("board", ["pybadge", "pico-lcd"])
def test_an_error_before_the_first_screen_gets_a_calm_message_and_leaves_the_save(board, monkeypatch, capsys):
    def broken(*_arguments):
        raise OSError("art is missing")

    def switch_off(seconds):
        if seconds > 1:
            raise SwitchedOff

    monkeypatch.setattr(App, "__init__", broken)
    with Device(board) as device:
        journal = device.open().journal
        journal.write(b"a game")
        journal.flush()
        nvm = device.nvm
    with Device(board, nvm=nvm) as device, monkeypatch.context() as patch:
        patch.setattr("time.sleep", switch_off)
        with pytest.raises(SwitchedOff):
            exec(board_file("code.py").read_text("utf-8"), {"__name__": "__main__"})
        assert any(device.pixels()) and device.brightness
    told = capsys.readouterr()
    assert "art is missing" in told.err
    with Device(board, nvm=nvm) as device:
        assert device.open().journal.blob == b"a game"
