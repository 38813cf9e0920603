"""The boards that have a file in lib/handheld/boards. The files are read, not run: they need hardware."""

import ast
from pathlib import Path

from sim.entry import board_file

from .linker.scopes import bound_names

_FOLDER = "lib/handheld/boards"
# The board is described by pins in settings.toml.
CUSTOM = "custom"


def tidy_board(text: str) -> str:
    return text.strip().lower().replace("_", "-").replace(" ", "-")


def board_names(drive: Path | None = None) -> list[str]:
    """Our boards and, given a drive, those whose files a maker has put on it."""
    return sorted({tidy_board(path.stem) for path in _board_files(drive)})


def is_known_id(board_id: str, drive: Path) -> bool:
    """Whether the game will find a file for this board with no GIN_BOARD set."""
    sources = (path.read_bytes() for path in _board_files(drive) if path.suffix == ".py")
    quoted = [f"{quote}{board_id}{quote}".encode() for quote in "\"'"]
    return tidy_board(board_id) in board_names(drive) or any(q in text for text in sources for q in quoted)


def has_makers_file(drive: Path) -> bool:
    """Whether the drive has a board file that is not ours, or one of ours that has been edited."""
    ours = {path.stem: path for path in _board_files(None)}
    return any(
        path.stem not in ours or (path.suffix == ".py" and path.read_bytes() != ours[path.stem].read_bytes())
        for path in _board_files(drive)
    )


def file_with_touch(drive: Path) -> str | None:
    """The name of a board file on the drive that has `open_touch`."""
    files = sorted(path for path in _board_files(drive) if path.parent == drive / _FOLDER)
    return next((path.name for path in files if _has_touch(path)), None)


def _has_touch(path: Path) -> bool:
    """Touch takes heap, so a mention in a comment does not count."""
    content = path.read_bytes()
    try:
        return "open_touch" in bound_names(ast.parse(content))
    except (SyntaxError, ValueError):  # It is compiled, or has a slip that its maker has yet to mend.
        return b"open_touch" in content


def _board_files(drive: Path | None) -> list[Path]:
    folders = [board_file(_FOLDER), *([drive / _FOLDER] if drive else [])]
    files = (path for folder in folders for path in folder.glob("[!._]*"))
    return [path for path in files if path.suffix in (".py", ".mpy")]
