"""Set GIN_FIRMWARE to a CircuitPython UF2 to run the tests that boot an emulated board."""

import os
from pathlib import Path

import pytest

from sim.entry import board_file
from tools.emulator.boards import board_for
from tools.emulator.pico import Pico
from tools.installer.compiler import compile_module

FIRMWARE = Path(os.environ["GIN_FIRMWARE"]) if os.environ.get("GIN_FIRMWARE") else None
BOARD = FIRMWARE and board_for(FIRMWARE)
needs_firmware = pytest.mark.skipif(not FIRMWARE, reason="GIN_FIRMWARE is not set")
needs_pico = pytest.mark.skipif(BOARD is not Pico, reason="GIN_FIRMWARE is not for an RP2040")


def drive_with(folder, program, *modules):
    """A drive whose code.py is `program`, with these modules of `handheld`."""
    (folder / "lib/handheld").mkdir(parents=True)
    for name in ("__init__", *modules):
        source = board_file(f"lib/handheld/{name}.py").read_text("utf-8")
        (folder / f"lib/handheld/{name}.mpy").write_bytes(compile_module(source, name))
    (folder / "code.py").write_text(program, "utf-8")
    return folder
