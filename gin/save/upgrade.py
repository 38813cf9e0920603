"""Reads the saves of earlier releases into today's parts."""

from __future__ import annotations

import struct

# Version 1 in order: each field's name, and its size or the earlier field that gives it.
_PROFILE_1 = (
    ("settings", 7),
    ("spare", 5),
    ("setup", 29),
    ("records", 104),
    ("coach", 32),
    ("pad_setup", 29),
    ("pad_size", 2),
    ("pad_lines", "pad_size"),
)
_GAME_1 = (
    ("game_setup", 29),
    ("deal", 6),
    ("styles", 16),
    ("lines_size", 2),
    ("last_deal", 10),
    ("last_size", 1),
    ("last_reviewed", 1),
    ("lines", "lines_size"),
    ("last_moves", "last_size"),
)


def upgrade(saved: bytes) -> dict[str, bytes]:
    """Gives what `layout.split` does. Raises ValueError if the save is of no version that there has been."""
    if saved[0] != 1:
        raise ValueError("no such version")
    parts = {"later": b"", "orders": b""}
    at = _cut(saved, 1, _PROFILE_1, parts)
    if at == len(saved):
        parts["game_setup"] = parts["moves"] = b""
    elif at < len(saved):
        at = _cut(saved, at, _GAME_1, parts)
        if at <= len(saved):
            last = parts["last_moves"]
            parts["last_hand"] = last and parts["last_deal"] + parts["last_reviewed"] + last
            parts["moves"] = saved[at:]
    for name in ("setup", "pad_setup", "game_setup"):
        if name in parts:
            parts[name] = _setup(parts[name]) if any(parts[name]) else b""
    return parts


def _cut(saved: bytes, at: int, fields: tuple[tuple[str, int | str], ...], parts: dict[str, bytes]) -> int:
    """Returns where the last field ends, or else the first that is cut short."""
    for name, size in fields:
        start = at
        at += size if isinstance(size, int) else int.from_bytes(parts[size], "little")
        if at > len(saved):
            break
        parts[name] = saved[start:at]
    return at


def _setup(old: bytes) -> bytes:
    """Version 1 has nine house rules of mixed sizes between the rule set and the players."""
    return old[:1] + old[12:] + struct.pack("<9h", *struct.unpack_from("<hbBBBhBBB", old, 1))
