"""The save as a table of parts. Offsets are computed from it; docs/saving.md has what each part holds."""

from __future__ import annotations

import struct

VERSION = 2

# As they lie in a save, after the version, their count and their sizes. The moves of the hand in play follow,
# so that saving a move is appending a byte. A new part goes first: an older save then simply lacks it.
PARTS = (
    "settings",
    "setup",
    "records",
    "coach",
    "pad_setup",
    "pad_lines",
    "game_setup",
    "deal",
    "styles",
    "lines",
    "last_hand",
    "orders",
)


def join(parts: dict[str, bytes | bytearray]) -> bytes:
    """A part that is left out is empty."""
    pieces = [bytes(parts.get(name, b"")) for name in PARTS + ("moves",)]
    sizes = struct.pack(f"<{len(PARTS)}H", *map(len, pieces[:-1]))
    return b"".join([bytes((VERSION, len(PARTS))), sizes] + pieces)


def split(saved: bytes) -> dict[str, bytes]:
    """Every part, by name. Raises ValueError if the sizes do not add up."""
    count = saved[1] if len(saved) > 1 else 0
    at = 2 + 2 * count
    if not 0 < count <= len(PARTS) or at > len(saved):
        raise ValueError("no such save")
    parts = dict.fromkeys(PARTS, b"")
    for name, size in zip(PARTS[-count:], struct.unpack_from(f"<{count}H", saved, 2)):
        parts[name] = saved[at : at + size]
        at += size
    if at > len(saved):
        raise ValueError("the save is cut short")
    parts["moves"] = saved[at:]
    return parts
