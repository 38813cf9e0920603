"""The build with touch on real firmware, from a board file with no buttons."""

import re

from tests.support.firmware import FIRMWARE, needs_pico
from tools.autoplay import walks
from tools.autoplay.touch_walks import hand_and_keypad, recorded_touches
from tools.benchmarks.handheld_bench import replay
from tools.cli.main import main
from tools.emulator.ballast import with_ballast
from tools.emulator.pico import Pico

# Its touches are typed on the console. As on a resistive panel, each begins and ends with a wild reading.
BOARD_FILE = """\
import gc, supervisor, sys
from handheld.boards import pico_lcd

SETTINGS = {key: value for key, value in pico_lcd.SETTINGS.items() if "BUTTON" not in key}

class Console:
    readings = []

    @property
    def touch_point(self):
        if not self.readings and supervisor.runtime.serial_bytes_available:
            points = [tuple(map(int, point.split(","))) for point in sys.stdin.readline().split(":")]
            gc.collect()
            print("free", gc.mem_free())
            self.readings = [(0, 0)] + [point for point in points for _ in range(3)] + [(0, 0)]
        if len(self.readings) == 1:
            print("lifted")
        return self.readings.pop(0) if self.readings else None

def open_touch():
    return Console()
"""


class TouchedPico(Pico):
    def press(self, button, ms=50):
        self.wait(1500)  # Or it would be one of a run of taps.
        self.type(button + "\r")
        self.until("lifted")
        self.wait(100)


def drive_with_touch(drive):
    (drive / "lib/handheld/boards").mkdir(parents=True)
    (drive / "lib/handheld/boards/typed.py").write_text(BOARD_FILE)
    (drive / "settings.toml").write_text(f"GIN_DEAL = {walks.DEAL}\n")
    assert main(["install", str(drive), "--board", "typed"]) == 0
    return drive


@needs_pico
def test_taps_and_drags_draw_what_the_simulator_does_with_heap_to_spare(tmp_path):
    strokes = recorded_touches(hand_and_keypad, Pico.NAME)
    drive = with_ballast(drive_with_touch(tmp_path / "drive"), tmp_path / "less", Pico, 6)
    with TouchedPico(FIRMWARE, drive) as pico:
        replay(pico, "a hand by touch", strokes)
    free = [int(size) for size in re.findall(r"free (\d+)", pico.console)]
    print(f"{len(strokes)} touches, with {min(free)} to {max(free)} bytes free")
    assert len(free) == len(strokes) and strokes[-1].screen == "result"
