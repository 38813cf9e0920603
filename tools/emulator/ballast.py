"""Makes a drive whose program has less heap than the board gives it."""

import shutil
from pathlib import Path

from .board import Board


def with_ballast(drive: Path, copy: Path, board: type[Board], kilobytes: int) -> Path:
    """A copy whose code.py first takes so much heap away, and then sets the board's `code_started`."""
    shutil.copytree(drive, copy, dirs_exist_ok=True)
    # All on the first line, so that tracebacks keep their line numbers.
    opening = (
        f"_ballast = bytearray({kilobytes * 1024}); import digitalio, microcontroller; "
        f"digitalio.DigitalInOut(microcontroller.pin.{board.SPARE_PIN}).switch_to_output(True); "
    )
    (copy / "code.py").write_bytes(opening.encode() + (drive / "code.py").read_bytes())
    return copy
