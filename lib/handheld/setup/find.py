"""Chooses the board file."""

from __future__ import annotations

import os
import sys

import board

from handheld import SetupError, boards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType


def find_board(settings: dict[str, str]) -> ModuleType | None:
    """The file that GIN_BOARD names or that claims this board's id; None if the settings say it all."""
    wanted = settings.get("GIN_BOARD", "").lower().replace("-", "_").replace(" ", "_")
    if wanted == "custom":
        return None
    folder = boards.__file__[: boards.__file__.rfind("__init__") - 1]
    names = sorted({file.split(".")[0] for file in os.listdir(folder) if file[0] not in "._"})
    board_id = wanted or board.board_id.lower()
    for name in names:
        if name.lower() == board_id:
            return _load(name)
    # A file that is loaded stays in the heap, so the likely ones come first.
    for name in sorted(names, key=lambda name: (name not in board_id, name)):
        module = _load(name)
        if board_id in getattr(module, "BOARD_IDS", ()):
            return module
    if wanted:
        problem = f'GIN_BOARD is "{settings["GIN_BOARD"]}". In settings.toml, set it'
    elif "GIN_BUTTON_A" in settings or "GIN_SHIFT_ORDER" in settings or "GIN_DISPLAY" in settings:
        return None
    else:
        problem = f'Unknown board "{board.board_id}". In settings.toml, set GIN_BOARD'
    raise SetupError(problem + " to one of custom, " + ", ".join(names).replace("_", "-") + ".")


def _load(name: str) -> ModuleType:
    path = "handheld.boards." + name
    try:
        __import__(path)
    except Exception as error:  # A maker's own file can fail in any way.
        raise SetupError(f"GIN_BOARD: the board file {name} does not load: {error}") from None
    return sys.modules[path]
