"""The save's second place: numbered copies of it, in a file on the drive. See docs/journal.md.

The file is overwritten in place and never flushed or closed, so the drive's own tables are not touched.

The firmware erases 4 KB at a time, wherever they fall in the file, which is why it has margins:

    4,096 bytes   SIGNATURE, and then a margin
    4,096 bytes   a spare block, which `code.py` writes at the start, and its margin
    5,632 each    the slots, an odd number. Copy n goes to slot 2n modulo that number
    4,096 bytes   a margin

A slot has a head, and then a log with one edit that makes the blob. The head's `basis` is the CRC-32 of the
log then in `nvm`, XOR the place where it ended, and `behind` is how many changes that log lacked.
"""

from __future__ import annotations

from binascii import crc32
from struct import pack_into

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class File(Protocol):
        def seek(self, __offset: int, __whence: int = 0) -> int: ...
        def read(self, __size: int) -> bytes: ...
        def write(self, __data: bytes | memoryview) -> int: ...


RING_FILE = "/pocket-gin-save/ring/copies.bin"
SIGNATURE = b"Pocket Gin save ring"
BLOCK = const(512)  # Only whole blocks go straight to the flash.
MARGIN = const(4096)  # A cut can spoil whatever lies this near to the bytes being written.
FIRST_SLOT = const(8192)  # A margin, then a spare block with a margin of its own.
SLOT = const(5632)  # So that copies of up to 2 KB never share a sector, which would double its wear.
FEWEST_SLOTS = const(9)
HEAD = const(16)
HEAD_FORM = "<3I2H"  # A check of all that follows; the copy's number; `basis`, `behind`; the log's size.
_TRIES = const(3)


class Ring:
    """`sync` makes what was written last. `number` is that of the newest copy."""

    def __init__(self, file: File, sync: Callable[[], None]) -> None:
        self._file, self._sync = file, sync
        self.slots = (file.seek(0, 2) - FIRST_SLOT - MARGIN) // SLOT
        self.number = 0

    def read(self, offset: int, size: int) -> bytes:
        self._file.seek(offset)
        return self._file.read(size)

    def is_ours(self) -> bool:
        """A computer may remove the file while it is open, and give its room to another."""
        return self.read(0, len(SIGNATURE)) == SIGNATURE

    def add(self, copy: memoryview, size: int, basis: int, behind: int) -> bool:
        """`copy` has room for a head, then a log of `size` bytes. A slot that spoils it is passed over."""
        end = HEAD + size
        for number in range(self.number + 1, self.number + 1 + _TRIES):
            pack_into(HEAD_FORM, copy, 0, 0, number, basis, behind, size)
            check = crc32(copy[4:end])
            pack_into("<I", copy, 0, check)
            try:
                place = self._fill(number, copy[: end + -end % BLOCK])
                if self.read(place, 4) == bytes(copy[:4]) and self.check(place, size) == check:
                    self.number = number
                    return True
            except OSError:
                break
        return False

    def _fill(self, number: int, blocks: memoryview) -> int:
        """Writes to this copy's slot, which is never next to the last one's, and returns where that is."""
        if not self.is_ours():
            raise OSError("no ring")
        place = self._file.seek(FIRST_SLOT + 2 * number % self.slots * SLOT)
        self._file.write(blocks)
        self._sync()
        return place

    def check(self, place: int, size: int) -> int:
        """What the head of the copy at `place` should begin with."""
        check, end = 0, place + HEAD + size
        for at in range(place + 4, end, 256):
            check = crc32(self.read(at, min(256, end - at)), check)
        return check


def has_usable_size(ring: Ring) -> bool:
    """Only with an odd number of slots does taking every second one reach them all."""
    return ring.slots >= FEWEST_SLOTS and ring.slots % 2 == 1
