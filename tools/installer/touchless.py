"""Leaves touch out of an install of the source, which a board imports whole and has little heap for."""

import ast

from .linker.scopes import bound_names

_TOUCH = ("gin/ui/touch/", "lib/handheld/setup/touch.py")
_NOTE = "# Left out, since no board file had open_touch. Install again once one has.\n"


def with_touch_left_out(files: dict[str, bytes]) -> dict[str, bytes]:
    """Its modules keep only their names, for others to import. Nothing uses them while `finger` is None."""
    return files | {place: _only_names(files[place]) for place in files if place.startswith(_TOUCH)}


def _only_names(source: bytes) -> bytes:
    own = [
        each
        for each in ast.parse(source).body
        if isinstance(each, ast.FunctionDef | ast.ClassDef | ast.Assign)
    ]
    names = [
        name for each in own for name in bound_names(each) if not name.startswith(("_", "TYPE_CHECKING"))
    ]
    return (_NOTE + "".join(f"{name} = " for name in names) + "lambda *_: None\n" * bool(names)).encode()
