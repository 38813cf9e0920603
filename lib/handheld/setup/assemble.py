"""Puts a handheld together from its board file and settings.toml, which has the last word."""

from __future__ import annotations

import sys

import board

from handheld import SetupError
from handheld.console import Handheld
from handheld.gauge import Gauge
from handheld.settings import read_settings
from handheld.setup.complain import complain
from handheld.setup.controls import is_held, open_controls
from handheld.setup.find import find_board
from handheld.setup.link import find_link_pins
from handheld.setup.panel import Panel
from handheld.setup.saving import open_save
from handheld.setup.sound import open_speaker
from handheld.setup.wiring import Wiring, claim


def open_handheld() -> Handheld:
    """Finds out which board this is, and starts its parts."""
    panel = None
    try:
        settings = read_settings()
        board_file = find_board(settings)
        wiring = Wiring(board_file, settings)
        wiring.check_keys()
        panel = Panel(wiring, board_file)
        display = panel.display
        handheld = Handheld()
        handheld.board, handheld.settings = board.board_id, wiring.settings
        handheld.display = display
        handheld.bus = None if hasattr(board_file, "open_display") else getattr(display, "bus", None)
        handheld.layers, handheld.canvas = panel.layers, panel.open_canvas(wiring, board_file)
        handheld.deal, handheld.code = settings.get("GIN_DEAL", ""), settings.get("GIN_SET", "")
        handheld.dimmable = wiring.flag("GIN_DISPLAY_DIMMABLE", True)
        handheld.speaker = open_speaker(wiring)
        handheld.has_speaker = handheld.speaker is not None
        handheld.canvas.between_tiles = handheld.speaker.update if handheld.speaker else None
        handheld.gauge = _open_gauge(wiring)
        keys, handheld.buttons, handheld.labels = open_controls(wiring, board_file, display)
        handheld.link_pins = find_link_pins(wiring, settings)
        check = wiring.flag("GIN_CHECK", False)
    except SetupError as error:
        complain(str(error), panel)
        raise
    handheld.journal, handheld.drive_trouble = open_save()
    _supply_vectorio()
    panel.switch_on()
    handheld.set_brightness(100)
    handheld.checking = is_held(keys, handheld.buttons) or check
    return handheld


def _open_gauge(wiring: Wiring) -> Gauge | None:
    divider = wiring.number("GIN_BATTERY_DIVIDER", 1, 10, 2)
    drop = wiring.number("GIN_BATTERY_DROP", 0, 1000, 0)
    pin = wiring.pin("GIN_BATTERY")
    if pin is None:
        return None
    from analogio import AnalogIn

    return Gauge(claim("GIN_BATTERY", AnalogIn, pin), divider, drop)


def _supply_vectorio() -> None:
    try:
        __import__("vectorio")
    except ImportError:
        from handheld.rectangle import Vectorio

        sys.modules["vectorio"] = Vectorio  # type: ignore[assignment]
