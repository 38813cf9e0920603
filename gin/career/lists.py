"""The career as it is saved: short lists of rows. It stays packed until a list is wanted.

One module has each list, and only it knows what a row's figures mean. Any values in them are harmless.
"""

from __future__ import annotations

import struct

from gin.save.layout import check

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gin.save.profile import Profile

    Row = list[Any]

# Each is saved as a count and its rows, the oldest first. A new list goes last.
TOUR_STANDING, TROPHIES_WON, AGAINST_ROBOTS, RATINGS, LATEST_GAMES, PAIRS, BEST_SETS = range(7)
SEASONS, SET_CARDS = 7, 8
FORMS = ("<2H", "<I", "<H4HI4HI", "<h", "<2B2H", "<6sH4HI4HI", "<Hh", "<HIB", "<HB12b")
MOST_ROWS = (1, 1, 1, 31, 10, 6, 8, 1, 6)


def rows_of(profile: Profile, which: int) -> list[Row]:
    (start, end), form = _span(profile.career, which), FORMS[which]
    places = range(start + 1, end, struct.calcsize(form))
    return [list(struct.unpack_from(form, profile.career, at)) for at in places]


def keep_rows(profile: Profile, which: int, rows: list[Row]) -> None:
    """The oldest make way. A list is not begun for nothing, as an earlier release may not know it."""
    start, end = _span(profile.career, which)
    if not rows and start >= len(profile.career):
        return
    packed = [struct.pack(FORMS[which], *row) for row in rows[-MOST_ROWS[which] :]]
    before = (profile.career + bytes(len(FORMS)))[:start]  # Lists that were never written are empty.
    profile.career = before + bytes((len(packed),)) + b"".join(packed) + profile.career[end:]


def checked_career(saved: bytes) -> bytes:
    """Without any lists that a later release has added."""
    ends = [_span(saved, which)[1] for which in range(len(FORMS))]
    check(len(saved) in ends or len(saved) > ends[-1])
    return saved[: ends[-1]]


def _span(career: bytes, which: int) -> tuple[int, int]:
    """Where a list starts and ends."""
    end = 0
    for form in FORMS[: which + 1]:
        start = end
        end += 1 + sum(career[start : start + 1]) * struct.calcsize(form)
    return start, end
