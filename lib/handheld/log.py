"""The format of the journal's log in `nvm`. docs/journal.md has an example.

The log is HEADER, then records, then blank flash (FF). Numbers are little-endian, with sizes in brackets.

    append record   the byte to add to the blob (00 to FD), check
    edit record     FE, the size of the pieces (2), the blob's new length (2), the pieces, check
    piece           an offset in the blob (2), a count (1), that many bytes
    check           the low 15 bits of the CRC-32 of the log so far, from its header on (2)

A log's first record edits the empty blob. After a torn record a new log starts at the first blank byte, so
that a failing battery is not followed by an erase. The last log with a whole record counts.
"""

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
