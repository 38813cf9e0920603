"""The board files: ours, and those that a maker has put on a drive. Here they are read, not run."""

import ast
from contextlib import suppress
from pathlib import Path
from typing import Any

from sim.entry import board_file

from .linker.scopes import bound_names
from .manifest import Entry, entry, read_manifest

FOLDER = "lib/handheld/boards"
# The board is described by pins in settings.toml.
CUSTOM = "custom"


def tidy_board(text: str) -> str:
    return text.strip().lower().replace("_", "-").replace(" ", "-")


def name_of(path: Path) -> str:
    return tidy_board(path.stem)


def our_files() -> list[Path]:
    return _files_in(board_file(FOLDER))


def files_on(drive: Path) -> list[Path]:
    return _files_in(drive / FOLDER)


def makers_files(drive: Path) -> list[Path]:
    """Those on the drive that no install has put there as they are. A compiled one with our name is ours."""
    installed = read_manifest(drive) | set(map(_entry_for, our_files()))
    compiled = {f"{path.stem}.mpy" for path in our_files()}
    return [
        path for path in files_on(drive) if path.name not in compiled and _entry_for(path) not in installed
    ]


def _entry_for(path: Path) -> Entry:
    return entry(f"{FOLDER}/{path.name}", path.read_bytes())


def board_names(drive: Path | None = None) -> list[str]:
    """Our boards and, given a drive, those whose files a maker has put on it."""
    return sorted({name_of(path) for path in our_files() + (makers_files(drive) if drive else [])})


def claims(path: Path, board_id: str) -> bool:
    """Whether the game would take this file for a board with this id, which may be what GIN_BOARD says."""
    word = tidy_board(board_id).replace("-", "_").encode()
    # A compiled file keeps a string whole, and ends it with a zero.
    forms = [word + b"\0"] if path.suffix == ".mpy" else [b'"%s"' % word, b"'%s'" % word]
    content = path.read_bytes()
    by_id = b"BOARD_IDS" in content and any(form in content for form in forms)
    return bool(word) and (name_of(path) == tidy_board(board_id) or by_id)


def has_touch(path: Path) -> bool:
    """Touch takes heap, so a mention in a comment does not count."""
    tree = _parsed(path)
    return "open_touch" in bound_names(tree) if tree else b"open_touch" in path.read_bytes()


def constants_in(path: Path) -> dict[str, Any] | None:
    """Each name that the file binds, with its value if that is written out. None if it cannot be read."""
    tree = _parsed(path)
    if not tree:
        return None
    constants: dict[str, Any] = dict.fromkeys(bound_names(tree), ...)
    for statement in tree.body:
        if isinstance(statement, ast.Assign) and isinstance(name := statement.targets[0], ast.Name):
            with suppress(ValueError, TypeError):
                constants[name.id] = ast.literal_eval(statement.value)
    for name_used in (node for node in ast.walk(tree) if isinstance(node, ast.Name)):
        if name_used.id == "SETTINGS" and isinstance(name_used.ctx, ast.Load):
            constants["SETTINGS"] = ...  # It may be changed as the file runs.
    return constants


def _parsed(path: Path) -> ast.Module | None:
    try:
        return ast.parse(path.read_bytes())
    except (SyntaxError, ValueError):  # It is compiled, or has a slip that its maker has yet to mend.
        return None


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!._]*") if path.suffix in (".py", ".mpy"))
