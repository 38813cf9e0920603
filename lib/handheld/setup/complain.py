"""Tells the console, and the screen if one can be had, why the handheld did not open."""

from __future__ import annotations

import traceback

import displayio

from handheld import SetupError
from handheld.settings import read_settings
from handheld.setup.find import find_board
from handheld.setup.panel import Panel
from handheld.setup.wiring import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from handheld.console import Handheld

_MARGIN = 4
_PINS = ("CLOCK", "DATA", "DC", "CS", "RESET", "BACKLIGHT")
_BUILT_IN = {"GIN_BOARD": "custom"}


def give_up(message: str, error: Exception, handheld: Handheld | None) -> None:
    """For an error before the game can draw: the traceback goes to the console, the message to the screen."""
    traceback.print_exception(error)
    if handheld:  # It holds the display's pins, so that cannot be started again.
        _show(handheld.display, message)
    else:
        complain(message, None)


def complain(message: str, panel: Panel | None) -> None:
    print(message)
    panel = panel or _any_panel()
    if panel:
        _show(panel.display, message)
        panel.switch_on()


def _show(display: BusDisplay, message: str) -> None:
    try:
        from terminalio import FONT
    except ImportError:
        return  # Some builds have no font of their own.
    width, height = FONT.get_bounding_box()[:2]
    ink = displayio.Palette(2)
    ink.make_transparent(0)
    ink[1] = 0xFFFFFF
    page = displayio.Group(x=_MARGIN, y=_MARGIN)
    for row, line in enumerate(_wrap(message, (display.width - 2 * _MARGIN) // width)):
        for column, letter in enumerate(line):
            glyph: Any = FONT.get_glyph(ord(letter))  # The stubs leave out a glyph's fields.
            if glyph and letter != " ":
                tile = displayio.TileGrid(
                    glyph.bitmap,
                    pixel_shader=ink,
                    tile_width=glyph.width,
                    tile_height=glyph.height,
                    default_tile=glyph.tile_index,
                    x=column * width + glyph.dx,
                    y=(row + 1) * height - glyph.height - glyph.dy,
                )
                page.append(tile)
    display.root_group = page
    display.refresh()
    try:
        display.brightness = 1
    except RuntimeError:
        return  # The backlight is wired to the supply.


def _any_panel() -> Panel | None:
    """Try the settings as they are, then only their wiring, then a built-in screen. No pin is guessed."""
    try:
        settings = read_settings()
    except SetupError:
        settings = _BUILT_IN
    wired = {key: settings[key] for key in settings if key[:11] != "GIN_DISPLAY" or key[12:] in _PINS}
    for attempt in (settings, wired, _BUILT_IN):
        try:
            board_file = find_board(attempt)
        except SetupError:
            board_file = None
        try:
            return Panel(Wiring(board_file, attempt), board_file)
        except SetupError:
            pass
    return None


def _wrap(message: str, columns: int) -> list[str]:
    lines = [""]
    for word in message.split():
        if lines[-1] and len(lines[-1]) + len(word) > columns:
            lines.append("")
        lines[-1] += word + " "
    return lines
