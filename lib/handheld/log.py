"""What writing the journal and reading it back both know of its log. docs/journal.md has the format."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

HEADER = b"PGin\x01"  # a signature and the format's version
# A board's first log opens with an edit that changes nothing, to show that a cut in it lost nothing.
FIRST = b"PGin\x01\xfe\0\0\0\0\x41\x31"
SIZE = const(4096)
EDIT = const(0xFE)  # A lower first byte is itself the byte to append; 0xFF is blank flash.
CHECK_BITS = const(0x7FFF)  # Of a CRC. A check's last byte never looks blank, so a torn record shows.
CHUNK = const(256)  # Bytes of `nvm` that are read at once.


def used_size(nvm: ByteArray) -> int:
    """Where the blank end begins."""
    for start in range(SIZE - CHUNK, -1, -CHUNK):
        length = len(bytes(nvm[start : start + CHUNK]).rstrip(b"\xff"))
        if length:
            return start + length
    return 0
