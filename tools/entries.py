"""Writes the files that `gin.files.read_entry` reads."""

import struct
from itertools import accumulate


def file_of(entries: list[bytes]) -> bytes:
    starts = list(accumulate(map(len, entries), initial=2 * len(entries) + 2))
    return struct.pack(f"<{len(starts)}H", *starts) + b"".join(entries)
