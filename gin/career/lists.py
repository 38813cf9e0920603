"""What a player builds up over many games, as short lists of rows. It stays packed until a list is wanted."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gin.save.profile import Profile

    Row = list[Any]

# Each is saved as a count and its rows, the oldest first. A new list goes last.
LISTS = "tour", "trophies", "totals", "rating", "games", "people", "sets"
# For each, how many rows it keeps and what a row is: see docs/saving.md. Any values in them are harmless.
_ROWS = "1<2H 1<I 1<H4HI4HI 31<h 10<2B2H 6<6sH4HI4HI 8<Hh"


def place_of(career: bytes, name: str) -> tuple[int, int, str, int]:
    """(where a list starts, where it ends, its row, how many it keeps)."""
    end = 0
    for rows in _ROWS.split()[: LISTS.index(name) + 1]:
        start, form = end, rows[rows.index("<") :]
        end += 1 + sum(career[start : start + 1]) * struct.calcsize(form)
    return start, end, form, int(rows[: -len(form)])


def rows_of(profile: Profile, name: str) -> list[Row]:
    start, end, form, _ = place_of(profile.career, name)
    places = range(start + 1, end, struct.calcsize(form))
    return [list(struct.unpack_from(form, profile.career, at)) for at in places]


def keep_rows(profile: Profile, name: str, rows: list[Row]) -> None:
    """The oldest make way."""
    start, end, form, most = place_of(profile.career, name)
    packed = [struct.pack(form, *row) for row in rows[-most:]]
    before = (profile.career + bytes(len(LISTS)))[:start]  # Lists that were never written are empty.
    profile.career = before + bytes((len(packed),)) + b"".join(packed) + profile.career[end:]
