"""mypy checks board code against CircuitPython's stubs. It comes with the extra `dev`, as in .ci/run."""

import re
import subprocess
import sys

import pytest

from tests.support import ROOT

PROGRAM = """\
import bitmaptools, displayio, keypad
from handheld.console import Handheld
handheld, tile = Handheld(), displayio.Bitmap(8, 8, 2)
bitmaptools.fill_region(tile, 0, 0, 8, 8, 1)
displayio.Bitmap(8, "8", 2)  # wrong
handheld.display.show(handheld.layers)  # wrong
bitmaptools.fill_region(tile, 0, 0, 8, 8)  # wrong
keypad.Keys(pins=[])  # wrong
import displayoi  # wrong
from gin.engine.view import View
from gin.ui.app import App
def lead_on(app: App, view: View) -> None:
    app.router.open(app.routes.PILE, view)
    app.router.home(app.routes.RESULT, in_play=True)
    app.router.open(app.routes.PILES, view)  # wrong
    app.router.open("pile", view)  # wrong
    app.router.open(app.routes.PILE)  # wrong
    app.router.replace(app.routes.PILE, 7)  # wrong
    app.router.detour(app.routes.PLAY, view)  # wrong
    app.router.home(app.routes.RESULT, playing=True)  # wrong
    app.router.stay_with(app.routes.LESSON, "one")  # wrong
"""


def test_a_wrong_call_to_the_firmware_or_way_to_a_screen_is_noticed(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "program.py").write_text(PROGRAM)
    command = [sys.executable, "-P", "-m", "mypy", tmp_path / "program.py"]
    told = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    wrong = {number for number, line in enumerate(PROGRAM.splitlines(), 1) if line.endswith("# wrong")}
    assert set(map(int, re.findall(r"program\.py:(\d+): error", told))) == wrong, told
