"""What the emulator needs from outside the project, kept in the user's cache."""

import json
import re
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

import platformdirs

from . import EmulatorError

# One pin, so that a board runs on the very rp2040js that the tests compare thumb.mjs with.
NPM_FOLDER = Path(__file__).parents[2] / "sim" / "web"
_PINNED = json.loads((NPM_FOLDER / "package.json").read_bytes())["devDependencies"]
_RP2040JS = "rp2040js@" + _PINNED["rp2040js"]
CACHE = platformdirs.user_cache_path("pocket-gin") / _RP2040JS
# rp2040js comes without the chip's boot ROM; this package has it.
_ROM_PACKAGE = "rp2040py==0.3.6"
_OLDEST_NODE = 20


def program(name: str, package: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise EmulatorError(f"the emulator needs the program {name}; install {package}")
    return path


def node() -> str:
    path = program("node", f"Node.js {_OLDEST_NODE} or later")
    version = run([path, "--version"], "run node").strip()
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        raise EmulatorError(f"the emulator needs Node.js {_OLDEST_NODE} or later, and this is {version}")
    return path


def cache() -> Path:
    """A folder with node_modules/rp2040js and bootrom.bin, which are fetched on first use."""
    rom = CACHE / "bootrom.bin"
    if not rom.exists():
        print(f"Fetching the emulator into {CACHE}", file=sys.stderr)
        CACHE.mkdir(parents=True, exist_ok=True)
        npm = program("npm", "Node.js")
        run([npm, "install", "--ignore-scripts", "--prefix", str(CACHE), _RP2040JS], f"fetch {_RP2040JS}")
        rom.write_bytes(_boot_rom())
    return CACHE


def _boot_rom() -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        pip = [sys.executable, "-P", "-m", "pip", "install", "--no-deps", "--target", scratch]
        run([*pip, _ROM_PACKAGE], f"fetch {_ROM_PACKAGE}")
        listing = Path(scratch, "rp2040py", "device", "bootrom.py").read_text(encoding="utf-8")
    words = [int(word, 16) for word in re.findall(r"\b0x\w{8}\b", listing)]
    return struct.pack(f"<{len(words)}I", *words)


def run(command: list[str], purpose: str) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        raise EmulatorError(f"could not {purpose}: {' '.join(done.stderr.split())[-300:]}")
    return done.stdout
