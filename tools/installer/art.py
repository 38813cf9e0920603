"""A small drive gets only the art for its board's screen. Any other gets all."""

import shutil
from pathlib import Path

from gin.ui.draw.art import art_for
from sim.models import MODELS, Model

from .boards import has_makers_file, tidy_board
from .settings import settings_in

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


def screen_size(drive: Path, content: bytes, board_id: str) -> Size | None:
    """The screen that the game will find with this settings.toml, or None if only the board can tell."""
    if has_makers_file(drive):
        return None  # It may start any display.
    settings = settings_in(content)
    model = _model(settings.get("GIN_BOARD") or board_id)
    chip = settings.get("GIN_DISPLAY", "").lower()
    if chip == "builtin" or not (chip or (model and not model.glass.built_in)):
        turned = settings.get("GIN_DISPLAY_ROTATION") in ("90", "270")
        # Under another board's name, the screen that is built in is still this board's own.
        own = _model(board_id)
        return own.glass.size if own and own.glass.built_in and not turned else None
    width, height = (
        settings.get(f"GIN_DISPLAY_{side}") or str(usual)
        for side, usual in zip(("WIDTH", "HEIGHT"), model.glass.size if model else ("", ""))
    )
    return (int(width), int(height)) if width.isdigit() and height.isdigit() else None


def _model(name: str) -> Model | None:
    """By its name or its id. Every kind of Pico has the id of the first, and a suffix."""
    name = tidy_board(name)
    found = (
        model for key, model in MODELS.items() if name == key or name.startswith(tidy_board(model.board_id))
    )
    return next(found, None)
