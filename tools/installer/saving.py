"""What a board needs to keep copies of the save on its drive: the ring's file, and leave to write to it."""

import shutil
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from handheld.log import SIZE
from handheld.ring import (
    BLOCK,
    FEWEST_SLOTS,
    FIRST_SLOT,
    MARGIN,
    RING_FILE,
    SIGNATURE,
    SLOT,
    Ring,
    has_usable_size,
)
from sim.drive import blank_ring

from . import content_of

RING = RING_FILE.removeprefix("/")
# The firmware erases the sector of the ring's folder at a reload. That folder is made just after this file
# and just before the ring, which begins with a margin, so that it lies among nobody's data.
GAP = "pocket-gin-save/gap.bin"
# It goes first, so that an owner's own call has the last word.
BOOT_LINE = (
    b'import storage; storage.remount("/", readonly=False, disable_concurrent_write_protection=True)'
    b"  # Pocket Gin keeps copies of its save here.\n"
)
# At its first write to the drive, a SAMD51 takes room for a sector out of what Python has not yet claimed.
# Without that it passes every write through one spare sector, which would wear out in 400 games.
CLAIM_CACHE = f"""\
import microcontroller, os
try:
    if len(microcontroller.nvm or "") != {SIZE}:
        ring = open("{RING_FILE}", "r+b")
        if ring.read({len(SIGNATURE)}) == {SIGNATURE!r}:
            ring.seek({MARGIN})
            ring.write(bytes({BLOCK}))
            os.sync()
except Exception:
    pass  # The game meets the same trouble, and says what it is.
"""
_LEFT_FREE = 6 << 10  # For the ring's folders, boot.py, and a longer settings.toml.
LEAST_ROOM = _LEFT_FREE + FIRST_SLOT + 2 * MARGIN + FEWEST_SLOTS * SLOT


class RingSize(NamedTuple):
    least_drive: int  # in bytes
    slots: int


# Each lasts 10,000 games on the boards with such a drive.
USUAL_SLOTS = (RingSize(1500 << 10, 51), RingSize(750 << 10, 25), RingSize(0, 11))


def boot_file(drive: Path) -> dict[str, bytes]:
    """The one that the board runs, with our line. Nothing if it has that."""
    name = next((name for name in ("boot.py", "boot.txt") if (drive / name).is_file()), "boot.py")
    text = content_of(drive / name)
    return {} if BOOT_LINE.rstrip() in text else {name: BOOT_LINE + text}


def has_ring(drive: Path) -> bool:
    """Such as the game would write to. It holds the player's save, so it is never replaced."""
    ring = Ring(BytesIO(content_of(drive / RING)), sync=lambda: None)
    return has_usable_size(ring) and ring.is_ours()


def remove_ring(drive: Path) -> None:
    for path in (drive / RING, drive / GAP):
        path.unlink(missing_ok=True)
        with suppress(OSError):  # The folder is not there, or the owner has put something in it.
            path.parent.rmdir()


def ring_files(drive: Path, room: int) -> dict[str, bytes]:
    """With as many of the usual slots as fit `room`, or nothing. A damaged ring keeps its copies."""
    fitting = (room - _LEFT_FREE - FIRST_SLOT - 2 * MARGIN) // SLOT
    usual = next(size.slots for size in USUAL_SLOTS if shutil.disk_usage(drive).total >= size.least_drive)
    slots = min(usual, fitting - 1 + fitting % 2)
    if slots < FEWEST_SLOTS:
        return {}
    ring = bytearray(blank_ring(slots))
    kept = content_of(drive / RING)[MARGIN : len(ring)]
    ring[MARGIN : MARGIN + len(kept)] = kept
    return {GAP: b"\xff" * MARGIN, RING: bytes(ring)}
