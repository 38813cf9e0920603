"""A small drive gets only what its board needs to play, so that the save's copies fit too."""

import re
from pathlib import Path

from .linker.link import FOLDER
from .linker.places import MAP
from .manifest import read_manifest

_IMPORTS_THE_GAME = re.compile(rb"^[ \t]*(?:from|import)\b.*\bgin\b", re.MULTILINE)


def has_program_using_the_game(drive: Path) -> bool:
    """Among the owner's own files, even one that an install has moved to the backup folder."""
    ours = {drive / file.place for file in read_manifest(drive)}
    return any(
        _IMPORTS_THE_GAME.search(path.read_bytes())
        for path in drive.rglob("*.py")
        if path.is_file() and path not in ours
    )


def without_public_modules(files: dict[str, bytes]) -> dict[str, bytes]:
    """The linked game has its own copy of them."""
    return {
        place: content
        for place, content in files.items()
        if not (place.startswith("gin/") and place.endswith(".mpy")) or place.startswith(FOLDER)
    }


def without_map(files: dict[str, bytes]) -> dict[str, bytes]:
    """`trace` can make it again."""
    return {place: content for place, content in files.items() if place != MAP}
