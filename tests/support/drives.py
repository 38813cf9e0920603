"""Lays the game out as on a drive, and runs its code.py in a Python of its own."""

import json
import os
import subprocess
import sys
from types import SimpleNamespace

from tests.support import ROOT
from tools.installer.bundle import game_files
from tools.installer.linker.link import FOLDER, PLAN, link
from tools.installer.linker.program import Source

# Prints a line each time that the game waits for a key. It knows none of the game's names, as the linker
# changes them. The heap is always full, so a linked game keeps only the parts that it is using.
_SCRIPT = """
import builtins, gc, json, runpy, sys, zlib
from sim.device import Device
from sim.circuit import Clock

board, keys, deal = json.loads(sys.argv[1])
loads, real_open = [], open

class Watching(Clock):
    def sleep(self, seconds):
        assert seconds < 10, "code.py gave up"
        assert self.now() < 600_000, "the game's wait for a key was not noticed"
        caller = sys._getframe(2)  # Of the device's `time.sleep`.
        if caller.f_code.co_argcount == 3 and caller.f_locals[caller.f_code.co_varnames[1]] == 1000:
            print(json.dumps({"pixels": zlib.crc32(device.pixels()), "loads": loads}))
            loads.clear()
            if not keys:
                sys.exit()
            device.advance(400)
            device.press(keys.pop(0))
        super().sleep(seconds)

class Noting:
    def find_spec(name, path, target=None):
        loads.append(name)

# The simulator has imported this, and a board has not. A board looks among its frozen modules before lib.
for name in [name for name in sys.modules if name.startswith("adafruit_display_text")]:
    del sys.modules[name]
sys.path.insert(1, ".frozen")
sys.meta_path.insert(0, Noting)
gc.mem_free = lambda: 0
with Device(board, settings={"GIN_DEAL": deal}, clock=Watching()) as device:
    settings = sys.modules["handheld.settings"].SETTINGS_FILE
    builtins.open = lambda path, *mode, **how: (
        device.nvm.drive.open(path, *mode)
        if path == sys.modules["handheld.ring"].RING_FILE
        else real_open(settings if path == "/settings.toml" else path, *mode, **how)
    )
    runpy.run_path("code.py", run_name="__main__")
"""


def linked_toy(modules, touch=False):
    """A small program whose `main` is in the module `top`."""
    return link({name: Source(f"{name}.py", text) for name, text in modules.items()}, "top:main", touch=touch)


def write_drive(folder, linked=None, leave_out=()):
    """The source. With a `linked` game, code.py runs that instead, from its parts as text."""
    files = {place: path.read_bytes() for place, path in game_files().items()}
    if linked:
        files |= {f"{FOLDER}/{name}.py": part.text.encode() for name, part in linked.written.items()}
        files |= {"code.py": linked.code.encode(), PLAN: linked.plan}
    for place in files.keys() - leave_out:
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        (folder / place).write_bytes(files[place])
    return folder


def start_drive(drive, keys, board="pybadge", deal=7):
    path = os.pathsep.join(map(str, (drive, drive / "lib", ROOT)))
    return subprocess.run(
        [sys.executable, "-P", "-c", _SCRIPT, json.dumps([board, keys.split(), deal])],
        cwd=drive,
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
    )


def run_drive(drive, keys, **options):
    """The stop before each key and after the last: a digest of its `pixels`, and its `loads` of modules."""
    done = start_drive(drive, keys, **options)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return [SimpleNamespace(**json.loads(line)) for line in done.stdout.splitlines()]
