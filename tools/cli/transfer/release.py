"""Which release is on a board, and which one a save needs."""

import re
from typing import NamedTuple

from gin.save.layout import split

from .console import Console

# `install` writes the release's number here. It is text, so that a person and any firmware can read it.
RELEASE_FILE = "gin/release.txt"


class Release(NamedTuple):
    """They compare by age. `edition` tells apart those before 2.0.0, which all called themselves 1.0.0."""

    number: tuple[int, ...]
    edition: int = 0

    def __str__(self) -> str:
        return ".".join(map(str, self.number))


_READS_VERSION_1 = Release((1, 0, 0), 1)
_READS_VERSION_2 = Release((1, 0, 0), 2)
_READS_BOOKMARKS = Release((1, 0, 0), 3)
_READS_EVENINGS = Release((2, 1, 0))
_READS_LINKS = Release((2, 2, 0))
_PARTS_BEFORE_EVENINGS = 20
# The first three wrote no number, so each is known by what it first put on a drive, compiled or as source.
_KNOWN_BY = {
    _READS_BOOKMARKS: ("gin/linked", "gin/loader.py"),
    _READS_VERSION_2: ("gin/save/upgrade.mpy", "gin/save/upgrade.py"),
    _READS_VERSION_1: ("gin/engine",),
}


def release_on(console: Console) -> Release | None:
    """None if the board's drive has no game."""
    console.run("import os")
    if _exists(console, RELEASE_FILE):
        text = console.run(f"print(open('/{RELEASE_FILE}', 'rb').read(40))")
        if number := re.search(r"(\d+)\.(\d+)\.(\d+)", text):
            return Release(tuple(map(int, number.groups())))
    for release, places in _KNOWN_BY.items():
        if any(_exists(console, place) for place in places):
            return release
    return None


def release_needed(saved: bytes) -> Release:
    """The first that opens all of this save. A release that adds to the format adds a case here."""
    if saved[0] == 1:
        return _READS_VERSION_1
    parts = split(saved)
    if parts["link"] or parts["linked_game"]:
        return _READS_LINKS
    if saved[1] > _PARTS_BEFORE_EVENINGS:
        return _READS_EVENINGS
    if parts["folded"] or parts["first_game"] or parts["bookmark"]:
        return _READS_BOOKMARKS
    return _READS_VERSION_2


def _exists(console: Console, place: str) -> bool:
    return bool(console.run(f"try: print(os.stat('/{place}'))\nexcept OSError: pass\n"))
