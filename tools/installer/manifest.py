"""The drive's list of what we wrote there, which tells our files from the user's."""

import hashlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from . import content_of

MANIFEST = "gin/installed.txt"
_HEADING = "# The files that pocket-gin install may replace or remove, if they are unchanged.\n"


class Entry(NamedTuple):
    place: str  # the file's path on the drive
    digest: str  # of its bytes


def entry(place: str, content: bytes) -> Entry:
    return Entry(place, hashlib.sha256(content).hexdigest()[:12])


def read_manifest(drive: Path) -> set[Entry]:
    """A missing or damaged list only makes us careful: files that it omits count as the user's."""
    text = content_of(drive / MANIFEST).decode(errors="replace")
    lines = (line.partition(" ") for line in text.splitlines() if not line.startswith("#"))
    return {Entry(place, digest) for digest, _, place in lines if _is_inside(place)}


def manifest_text(entries: Iterable[Entry]) -> bytes:
    lines = (f"{digest} {place}\n" for place, digest in sorted(entries))
    return (_HEADING + "".join(lines)).encode()


def _is_inside(place: str) -> bool:
    path = PurePosixPath(place)
    return (
        bool(path.parts)
        and not path.is_absolute()
        and ".." not in path.parts
        and not set(place) & set("\\:\0")
    )
