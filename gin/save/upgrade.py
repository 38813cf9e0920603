"""Turns the saves of earlier releases into today's."""

from __future__ import annotations

import struct

from gin.save.layout import join

# Version 1 in order: each field's name, and its size or the earlier field that gives it.
_PROFILE_1 = (
    ("settings", 12),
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


def upgrade(saved: bytes) -> bytes:
    """Raises ValueError if the save is not whole, or of no version that there has been."""
    if saved[0] != 1:
        raise ValueError("no such version")
    parts: dict[str, bytes | bytearray] = {}
    at = _cut(saved, 1, _PROFILE_1, parts)
    if at < len(saved):
        parts["moves"] = saved[_cut(saved, at, _GAME_1, parts) :]
        if parts["last_moves"]:
            parts["last_hand"] = parts["last_deal"] + parts["last_reviewed"] + parts["last_moves"]
    for name in ("setup", "pad_setup", "game_setup"):
        old = parts.get(name, b"")
        parts[name] = _setup(old) if any(old) else b""
    return join(parts)


def _cut(
    saved: bytes, at: int, fields: tuple[tuple[str, int | str], ...], parts: dict[str, bytes | bytearray]
) -> int:
    """Returns where the last field ends."""
    for name, size in fields:
        end = at + (size if isinstance(size, int) else int.from_bytes(parts[size], "little"))
        if end > len(saved):
            raise ValueError("the save is cut short")
        parts[name], at = saved[at:end], end
    return at


def _setup(old: bytes | bytearray) -> bytes:
    """The rule set, nine house rules of mixed sizes and the players become the set, the players, the rules."""
    return bytes(old[:1] + old[12:]) + struct.pack("<9h", *struct.unpack_from("<hbBBBhBBB", old, 1))
