"""Lays the game out as on a drive, and runs its code.py in a Python that has imported nothing of it."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

from tools.installer.bundle import game_files, joined_modules
from tools.installer.join import place_of, redirected

ROOT = Path(__file__).parents[1]
# Prints a line each time that the game waits for a key.
_SCRIPT = """
import importlib, json, os, runpy, sys, zlib
from sim.device import Device
from sim.circuit import Clock

for name in [name for name in sys.modules if name.startswith("handheld.")]:
    del sys.modules[name]  # The simulator has imported it, and a board has not.
home = "joined" if os.path.exists("lib/handheld/joined.py") else "console"
Handheld = importlib.import_module("handheld." + home).Handheld

board, keys, free_heap, settings = json.loads(sys.argv[1])
board_wait, seen = Handheld.wait, set()

def wait(handheld, ms):
    seen.add(tuple(ours(sys.modules)))
    if ms >= 1000:
        frame = sys._getframe()
        while not hasattr(frame.f_locals.get("self"), "route"):
            frame = frame.f_back
        stop = {"route": frame.f_locals["self"].route, "pixels": zlib.crc32(device.pixels())}
        print(json.dumps(stop | {"modules": ours(sys.modules), "moments": sorted(seen)}))
        seen.clear()
        if not keys:
            sys.exit()
        device.advance(400)
        device.press(keys.pop(0))
    board_wait(handheld, ms)

def ours(names):
    return sorted(name for name in names if name.startswith(("gin.", "handheld", "adafruit_display")))

class Impatient(Clock):
    def sleep(self, seconds):
        assert seconds < 10, "code.py gave up"
        super().sleep(seconds)

# The simulator has imported this, and a board has not. A board looks among its frozen modules before lib.
for name in [name for name in sys.modules if name.startswith("adafruit_display_text")]:
    del sys.modules[name]
sys.path.insert(1, ".frozen")
Handheld.wait = wait
with Device(board, settings=settings, clock=Impatient()) as device:
    device.free_heap = free_heap
    runpy.run_path("code.py", run_name="__main__")
"""


def write_drive(folder, joined, leave_out=()):
    """The game as the installer would compile it, but as text, which CPython can run."""
    game = game_files()
    files = {
        place: path.read_bytes()
        for place, path in game.items()
        if not (joined and place.startswith("gin/") and path.suffix == ".py" and path.stem != "__init__")
    }
    code = game["code.py"].read_text("utf-8")
    files["code.py"] = (redirected(code) if joined else code).encode()
    if joined:
        modules, _ = joined_modules(game)
        for name, text in modules.items():
            # A board never evaluates annotations, so joining drops the line that tells CPython not to.
            future = "" if "from __future__" in text else "from __future__ import annotations; "
            files[place_of(name) + ".py"] = (future + text).encode()
    for place in files.keys() - leave_out:
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        (folder / place).write_bytes(files[place])
    return folder


def start_drive(drive, keys, board="pybadge", free_heap=160_000, deal=7):
    path = os.pathsep.join(map(str, (drive, drive / "lib", ROOT)))
    options = json.dumps([board, keys.split(), free_heap, {"GIN_DEAL": deal}])
    return subprocess.run(
        [sys.executable, "-P", "-c", _SCRIPT, options],
        cwd=drive,
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
    )


def run_drive(drive, keys, **options):
    """The stop before each key and after the last: its `route`, a digest of its `pixels`, the `modules`
    that are loaded, and those that were loaded at each of the `moments` since the stop before."""
    done = start_drive(drive, keys, **options)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return [SimpleNamespace(**json.loads(line)) for line in done.stdout.splitlines()]
