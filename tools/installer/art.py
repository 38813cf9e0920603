"""A small drive gets only the art for its board's screen. Any other gets all."""

import shutil
from pathlib import Path

from gin.ui.draw.art import art_for

_FOLDER = "gin/ui/art/"
# A Pico W's drive has 0.5 MB, and the next smallest, a Pico's, has 1 MB.
_SMALL_DRIVE = 750 * 1024

Size = tuple[int, int]


def is_small(drive: Path) -> bool:
    return drive.is_dir() and shutil.disk_usage(drive).total < _SMALL_DRIVE


def with_art_for(size: Size | None, files: dict[str, bytes]) -> dict[str, bytes]:
    """An unknown screen gets the smallest cards for each font, which suit any."""
    sizes = [size] if size else [(160, 128), (240, 240)]
    wanted = {_FOLDER + art_for(*each)[0] for each in sizes}
    return {place: files[place] for place in files if place in wanted or not place.startswith(_FOLDER)}
