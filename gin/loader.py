"""Brings in a screen's code. It is all that the game knows of the heap, in which a board keeps its code.

The installer's linker cuts the game into parts, and writes a plan. One rule then holds: unless a reserve
is free, beyond what is to be loaded, drop all parts not in use. It applies before loading, and when a lent
generator ends. In use are the parts of the function that was loaded last, of what was loaded beside it, of
any generator that is lent to it, and of what was loaded to last. The shell is never dropped.

Dropping only some would not do. Their pieces lie among those of the rest, and leave gaps too small to use.

Without a plan, as on a desktop and in a browser, all the code is there already.
"""

from __future__ import annotations

import gc
import sys

from micropython import const

from gin.files import read_entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeVar

    Function = TypeVar("Function", bound=Callable[..., Any])

RESERVE = const(22_000)  # Bytes for a screen's own work, of which the robot's thinking is the most.
# The name of a file with an entry for each function's number. Between slashes it has: its name and its part;
# its parts that may be dropped; those to load for it, in order; and the bytes of heap that each asks for.
_PLAN = ""

_loaded: list[str] = []
_in_use: list[list[str]] = []
_lasting: list[str] = []


def load(function: Function, beside: bool = False, lasting: bool = False) -> Function:
    """Gives back the function, ready to call. In a linked game it is given the function's number instead.

    What is loaded `beside` the screen is in use along with it, so only those who need it spare it the heap.
    What is also `lasting` stays in use from screen to screen, until `let_go`.
    """
    if not _PLAN:
        return function
    (name, module), parts, to_load, sizes = _planned(function)
    _in_use[:] = _in_use * beside + [to_load]
    _bring(to_load, sizes)
    _in_use[-1] = parts
    _lasting.extend(parts * lasting)
    return getattr(sys.modules[module], name)


def let_go() -> None:
    _lasting.clear()


def lend(number: int, given: tuple[Any, ...], named: dict[str, Any]) -> Generator[Any, Any, Any]:
    """Runs a generator whose code is needed only meanwhile. The linker puts in the calls."""
    (name, module), _, parts, sizes = _planned(number)
    _in_use.append(parts)
    try:
        _bring(parts, sizes)
        answer = yield from getattr(sys.modules[module], name)(*given, **named)
    finally:
        _in_use[:] = [other for other in _in_use if other is not parts]
    _make_room(0)  # Or what the screen makes next would be pushed into the few large gaps.
    return answer


def rest() -> None:
    """Collects the garbage after a piece of work. What is made next then fills the gaps, and not the room."""
    if _PLAN:
        gc.collect()


def _planned(number: Any) -> list[list[str]]:
    return [field.split() for field in read_entry(_PLAN, number).decode().split("/")]


def _bring(parts: list[str], sizes: list[str]) -> None:
    missing = [part for part in parts if part not in sys.modules]
    if missing:
        _make_room(sum([int(sizes[parts.index(part)]) for part in missing]))
    for part in missing:
        __import__(part)
        _loaded.append(part)


def _make_room(size: int) -> None:
    gc.collect()
    if gc.mem_free() >= size + RESERVE:  # type: ignore[attr-defined]
        return
    for part in _loaded[:]:
        if part not in _lasting and not any(part in used for used in _in_use):
            _loaded.remove(part)
            # The collector takes any stale word for a pointer. Emptied, a part kept so holds no other.
            sys.modules.pop(part).__dict__.clear()
    gc.collect()  # Or the new code would be strewn over the gaps that the old leaves.
