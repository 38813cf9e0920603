"""The link's pins on real firmware, and two boards wired together."""

import pytest

from tests.support.firmware import BOARD, FIRMWARE, drive_with, needs_firmware
from tools.emulator.pair import Pair
from tools.emulator.pico import Pico

pytestmark = needs_firmware

OPENING = """\
import board, os, time
from handheld.port import open_port
class handheld:
    host_port = None
    link_pins = (board.GP0, board.GP1) if hasattr(board, "GP0") else (board.TX, board.RX)
time.sleep(0.5)
port = open_port(handheld)
"""
ALONE = """\
print("empty", port.in_waiting, port.read(9), "1;")
time.sleep(0.1)
print(port.read(port.in_waiting), "2;")
time.sleep(0.1)
kept = port.read(port.in_waiting)
print("kept", len(kept), "from", kept[0], "3;")
port.deinit()
print("4;")
time.sleep(0.1)
port = open_port(handheld)
print("again", port.in_waiting, "5;")
time.sleep(0.1)
port.write(port.read(9) * 100)
time.sleep(9)
"""
TALKING = """\
name = b"%d;" % os.urandom(1)[0]
print("I am", name.decode(), "ready")
while True:
    port.write(name * 5)
    time.sleep(0.01)
    print(repr(port.read(99) or b"")[2:-1], end="")
"""


def test_the_port_never_waits_keeps_what_fits_and_opens_again(tmp_path):
    with BOARD(FIRMWARE, drive_with(tmp_path, OPENING + ALONE, "port")) as board:
        board.until("empty 0 None 1;")
        board.receive(b"\0\x03\xff\n")  # A break is read as a zero, and Ctrl-C is a byte like any other.
        board.until(r"b'\x00\x03\xff\n' 2;")
        board.receive(bytes(number // 4 for number in range(400)))
        board.until("kept 256 from 0 3;" if BOARD is Pico else "kept 256 from 36 3;")
        board.until("4;")
        board.receive(b"lost")
        board.until("again 0 5;")
        board.receive(b"hello")
        sent, times = b"", []
        for _ in range(200):
            board.wait(1)
            if more := board.take_sent():
                sent, times = sent + more, [*times, board.now]
        assert sent == b"hello" * 100
        assert times[-1] - times[0] == pytest.approx(500 * 10 / 115.2, rel=0.1)


def test_two_boards_hear_each_other_but_for_noise_and_a_pulled_cable(tmp_path):
    drive = drive_with(tmp_path, OPENING + TALKING, "port")
    with BOARD(FIRMWARE, drive) as one, BOARD(FIRMWARE, drive, seed=2) as other:
        names = [board.until("ready") and board.heard.split()[-2] for board in (one, other)]

        def heard():
            pair.wait(50)
            before = len(one.console)
            pair.wait(200)
            return one.console[before:]

        with Pair(one, other) as pair:
            assert names[0] != names[1] and set(heard().split(";")[1:-1]) == {names[1][:-1]}
            assert names[0] * 20 in other.console
            pair.noise = 0.1
            assert names[1] in (noisy := heard()) and len(set(noisy.split(";"))) > 5
            pair.plugged = False
            assert names[1] not in heard()
