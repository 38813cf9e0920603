"""The game's own files. Art, weights and long texts stay on the drive until they are wanted."""

from __future__ import annotations

import struct

GIN_FOLDER = __file__[: __file__.rfind("files.")]  # A board has no `os.path`.
_PIECE = 240  # Bytes. No line is as long.


def read_entry(name: str, index: int) -> bytes:
    """Of a file that begins with where each of its entries starts, and where the last ends."""
    with open(GIN_FOLDER + name, "rb") as file:
        file.seek(2 * index)
        start, end = struct.unpack("<HH", file.read(4))
        file.seek(start)
        return file.read(end - start)


def read_line(name: str, at: int, key: str = "") -> tuple[str, int]:
    """(the line at byte `at`, or the rest of the next that starts with `key`; where the next begins).

    That place is 0 past the end. A board is slow at `readline`.
    """
    start = f"\n{key} ".encode()
    with open(GIN_FOLDER + name, "rb") as file:
        while True:
            file.seek(at)
            piece = file.read(_PIECE)
            if not key:
                end = piece.find(b"\n") + 1
                return piece[:end].decode().strip(), end and at + end
            found = piece.find(start)
            if found >= 0:
                at, key = at + found + len(start), ""
            elif len(piece) < _PIECE:
                raise ValueError(f"{name} has no {key}")
            else:
                at += _PIECE - len(start)
