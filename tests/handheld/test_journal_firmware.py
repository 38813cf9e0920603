"""The journal on real firmware, in a heap that is all small pieces. It needs GIN_FIRMWARE."""

import pytest

from tests.support.firmware import FIRMWARE, drive_with, needs_pico
from tools.emulator.pico import Pico

PROGRAM = """\
import gc, microcontroller, time
from handheld.recover import open_journal

def break_up_the_heap():
    # Each large piece is held until it has small ones on both sides.
    large, small = [None] * 400, [None] * 400
    try:
        for number in range(400):
            large[number], small[number] = bytearray(600), bytearray(600)
    except MemoryError:
        pass
    for number in range(400):
        large[number] = None
    gc.collect()
    return small

time.sleep(0.5)
journal = open_journal(microcontroller.nvm)
saved = journal.blob or None
saves = [bytes((at * step) % 251 for at in range(2990)) for step in (3, 5)]
print("found", [None, saves[0], saves[1] + b"move"].index(saved), repr(journal.unreadable), "ready")
if saved is None and not journal.unreadable:
    journal.write(saves[0])
    kept = break_up_the_heap()
    print("erasing")
    time.sleep(0.1)
    journal.write(saves[1])
    for move in b"move":
        journal.append(bytes((move,)))
    print("dirty", journal.dirty, "done")
time.sleep(60)
"""


@needs_pico
@pytest.mark.parametrize(("cut", "found"), [(None, "2 ''"), (3, "0 'damaged'")])
def test_the_largest_save_is_written_whole_or_its_loss_is_told(tmp_path, cut, found):
    drive = drive_with(tmp_path / "drive", PROGRAM, "journal", "log", "recover", "ring")
    with Pico(FIRMWARE, drive, tmp_path / "flash") as pico:
        pico.until("found 0 '' ready")
        pico.until("erasing")
        erases = pico.erases
        if cut:
            pico.cut(cut)
            pico.wait(2000)
            assert not pico.powered
        else:
            pico.until("dirty False done")
        assert pico.erases - erases == 1
    with Pico(FIRMWARE, flash=tmp_path / "flash") as pico:
        pico.until(f"found {found} ready")
