"""CircuitPython's modules, as far as the game uses them and MicroPython lacks them."""

import os
import sys
import time

from sim.web.micro import graphics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sim.web.micro.session import Page


class _Module:
    def __init__(self, members: "dict[str, object]") -> None:
        for name, member in members.items():
            setattr(self, name, member)


class Event:
    key_number = timestamp = 0
    pressed = released = False


def ticks_ms() -> int:
    return time.ticks_ms() & 0x1FFFFFFF  # type: ignore[attr-defined]


def install(page: "Page") -> None:
    """Comes before any import of the board's code."""
    modules: dict[str, Any] = sys.modules
    modules["__future__"] = _Module({"annotations": None})
    modules["busio"] = _Module({"UART": None})  # A page has no pins.
    modules["displayio"] = modules["bitmaptools"] = graphics
    modules["keypad"] = _Module({"Event": Event})
    modules["supervisor"] = _Module({"ticks_ms": ticks_ms})
    modules["traceback"] = _Module({"print_exception": sys.print_exception})  # type: ignore[attr-defined]
    os.urandom = lambda size: bytes.fromhex(page.random(size))

    from handheld.rectangle import Vectorio

    modules["vectorio"] = Vectorio
