"""The emulated boards."""

import struct

import pytest

from tests.support.firmware import BOARD, FIRMWARE, drive_with, needs_firmware, needs_pico
from tools.emulator import EmulatorError
from tools.emulator.ballast import with_ballast
from tools.emulator.boards import board_for
from tools.emulator.pico import Pico
from tools.emulator.pybadge import PyBadge

WIRING = {
    Pico: """\
bus = fourwire.FourWire(busio.SPI(board.GP10, board.GP11), command=board.GP8, chip_select=board.GP9)
display = busdisplay.BusDisplay(bus, b"\\x36\\x01\\xc0", width=240, height=240, rowstart=80, rotation=270)
keys = keypad.Keys([board.GP15], value_when_pressed=False)
""",
    PyBadge: """\
display = board.DISPLAY
keys = keypad.ShiftRegisterKeys(
    clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
    key_count=8, value_when_pressed=True,
)
""",
}
PROGRAM = """\
import board, busdisplay, busio, displayio, fourwire, gc, keypad, microcontroller, time, vectorio
{}display.auto_refresh = False
red = displayio.Palette(1)
red[0] = 0xFF0000
box = vectorio.Rectangle(pixel_shader=red, width=4, height=2, x=10, y=100)
display.root_group = displayio.Group()
display.root_group.append(box)
display.refresh()
time.sleep(0.5)
gc.collect()
print("saved", microcontroller.nvm[0], microcontroller.nvm[1], "used", gc.mem_alloc(), "ready")
while True:
    event = keys.events.get()
    if event and event.pressed:
        box.x += 1
        display.refresh()
        microcontroller.nvm[0:2] = bytes((box.x, box.x))
    time.sleep(0.005)
"""


def uf2_block(family):
    return struct.pack("<4s8xII8xI", b"UF2\n", 0x10000000, 256, family).ljust(512, b"\0")


@pytest.fixture
def drive(tmp_path):
    return drive_with(tmp_path / "drive", PROGRAM.format(WIRING[BOARD or Pico]))


@pytest.mark.parametrize(
    ("firmware", "has_drive", "cause"),
    [
        (None, False, "no firmware"),
        (b"<html>", False, "not a whole UF2"),
        (uf2_block(0x55114460), False, "another chip"),
        (uf2_block(0xE48BFF56), True, "install mtools"),
        (uf2_block(0xE48BFF56), False, "install Node.js"),
    ],
    ids=["missing", "not UF2", "SAMD51", "no mtools", "no node"],
)
def test_what_is_missing_is_named(tmp_path, drive, monkeypatch, firmware, has_drive, cause):
    monkeypatch.setenv("PATH", str(tmp_path))
    if firmware:
        (tmp_path / "firmware.uf2").write_bytes(firmware)
    with pytest.raises(EmulatorError, match=cause):
        Pico(tmp_path / "firmware.uf2", drive if has_drive else None)


@needs_pico
def test_the_fast_core_keeps_the_time_of_rp2040js(drive, monkeypatch):
    runs = []
    for plain in (False, True):
        monkeypatch.setattr(Pico, "plain", plain)
        with Pico(FIRMWARE, drive) as pico:
            times = [pico.until("ready")]
            left = pico.screen().getbbox()[0]
            for _ in range(5):
                pico.press("a")
                times += pico.settle()
            assert pico.screen().getbbox() == (left + 5, 100, left + 9, 102)
            runs.append(times)
    assert runs[0] == pytest.approx(runs[1], abs=1e-4)


@pytest.mark.parametrize(("family", "board"), [(0, PyBadge), (0xE48BFF56, Pico)])
def test_the_firmware_chooses_the_board(tmp_path, family, board):
    (tmp_path / "firmware.uf2").write_bytes(uf2_block(family))
    assert board_for(tmp_path / "firmware.uf2") is board


@needs_firmware
def test_a_press_reaches_the_screen_and_the_flash_which_outlasts_a_power_cut(tmp_path, drive):
    flash = tmp_path / "flash.bin"
    with BOARD(FIRMWARE, drive, flash) as board:
        board.until("ready")
        left = board.screen().getbbox()[0]
        board.press("a")
        assert 0 < board.settle().last < 100 and board.screen().getbbox() == (left + 1, 100, left + 5, 102)
    with BOARD(FIRMWARE, flash=flash) as board:
        board.until("saved 11 11")
        board.until("ready")
        board.cut()
        board.press("a", 200)
        assert not board.powered


@needs_firmware
def test_ballast_takes_heap_away(tmp_path, drive):
    used = []
    for kilobytes in (0, 20):
        with BOARD(FIRMWARE, with_ballast(drive, tmp_path / "copy", BOARD, kilobytes)) as board:
            assert board.until("ready") > board.code_started > 0
            used.append(int(board.console.split()[-2]))
    assert used[1] - used[0] == pytest.approx(20 * 1024, abs=256)
