"""Runs a drive's files on MicroPython's Unix port, and compares what two runs print."""

import subprocess
import sys
import tempfile
from itertools import zip_longest
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run_on(program: str, files: dict[str, bytes], *arguments: str) -> list[str]:
    """It gets the bytecode that the installer ships, with the first byte changed back to MicroPython's."""
    with tempfile.TemporaryDirectory() as drive:
        for place, content in files.items():
            Path(drive, place).parent.mkdir(parents=True, exist_ok=True)
            Path(drive, place).write_bytes(b"M" + content[1:] if place.endswith(".mpy") else content)
        return printed([program, "-X", "heapsize=8M", *arguments], drive)


def printed(command: list[str], folder: str | Path) -> list[str]:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{done.stdout[-1000:]}{done.stderr[-2000:]}")
    return done.stdout.splitlines()


def compare(what: str, **runs: list[str]) -> None:
    for lines in zip_longest(*runs.values()):
        if len(set(lines)) > 1:
            sys.exit(f"With {what}, the runs differ.\n" + "\n".join(map("{}: {}".format, runs, lines)))
