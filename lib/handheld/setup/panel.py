"""Starts the display, black and with no console on it."""

from __future__ import annotations

import time

import board
import displayio
from micropython import const
from supervisor import ticks_ms

from handheld import SetupError
from handheld.canvas import Canvas
from handheld.clock import since
from handheld.setup.wiring import claim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

    from busdisplay import BusDisplay

    from handheld.setup.wiring import Wiring

# The order in which we have each controller scan its memory, and the columns and rows that it then has.
_CHIPS = {
    "st7789": (0xC0, 240, 320),
    "st7735": (0xC0, 132, 162),
    "ili9341": (0x30, 320, 240),
    "st7796": (0x20, 480, 320),
}
_FLIP_ROWS = const(0x80)
_FLIP_COLUMNS = const(0x40)
_SWAP_AXES = const(0x20)
_BGR = const(0x08)


class Panel:
    """A panel needs 120 ms between its reset and `switch_on`, which the rest of set-up can use."""

    def __init__(self, wiring: Wiring, board_file: ModuleType | None) -> None:
        self._chip = "builtin"
        self._first = _offsets(wiring)
        if board_file and hasattr(board_file, "open_display"):
            displayio.release_displays()
            try:
                display = board_file.open_display()
            except Exception as error:  # A maker's own code can fail in any way.
                raise SetupError(f"GIN_BOARD: open_display() in the board file failed: {error}") from None
        else:
            self._chip = wiring.choice("GIN_DISPLAY", "builtin, st7789, st7735, ili9341, st7796", "builtin")
            self._order = _BGR * wiring.flag("GIN_DISPLAY_BGR", self._chip != "st7789")
            self._invert = wiring.flag("GIN_DISPLAY_INVERT", self._chip == "st7789")
            display = _own_screen(wiring) if self._chip == "builtin" else self._wired(wiring)
        self.display = display
        self._start = ticks_ms()
        if self._chip != "builtin":
            self._configure()
        display.auto_refresh = False
        self.layers = display.root_group = displayio.Group()
        display.refresh()  # A panel starts out holding noise.

    def open_canvas(self, wiring: Wiring, board_file: ModuleType | None) -> Canvas:
        """Straight to the panel where its addresses are known: we set it up, or its board file vouches."""
        display = self.display
        if display.width < 160 or display.height < 128:
            raise wiring.error("GIN_DISPLAY_ROTATION", "one that makes the screen at least 160 by 128")
        for key in ("GIN_DISPLAY_MIRROR", "GIN_DISPLAY_BACKLIGHT_ON"):
            if self._chip == "builtin" and wiring.text(key):
                raise wiring.error(key, "none: it is only for a display that GIN_DISPLAY names")
        is_own_file = board.board_id in getattr(board_file, "BOARD_IDS", ())
        plain = is_own_file and getattr(board_file, "PLAIN_PANEL", False)
        known = self._chip != "builtin" or (plain and not hasattr(board_file, "open_display"))
        if not wiring.flag("GIN_DISPLAY_DIRECT", known):
            from handheld.relay import Relay

            return Canvas(display.width, display.height, Relay(display, self.layers))
        if not hasattr(getattr(display, "bus", None), "send"):
            raise wiring.error("GIN_DISPLAY_DIRECT", "no: this display has no bus to send pixels on")
        from handheld.direct import Direct

        # displayio takes a plain panel's offsets from the firmware, whatever the settings say.
        first_column, first_row = (0, 0) if self._chip == "builtin" and known else self._first
        return Canvas(display.width, display.height, Direct(display, first_column, first_row))

    def switch_on(self) -> None:
        if self._chip != "builtin":
            time.sleep(max(0, 120 - since(ticks_ms(), self._start)) / 1000)
            self._configure()  # Again, because a panel that was awake may have been busy with its reset.
            self.display.bus.send(0x11, b"")  # sleep out
            time.sleep(0.12 if self._chip in ("st7735", "st7796") else 0.005)
            self.display.bus.send(0x29, b"")  # display on

    def _wired(self, wiring: Wiring) -> BusDisplay:
        width = wiring.number("GIN_DISPLAY_WIDTH", 160, 480, -1)
        height = wiring.number("GIN_DISPLAY_HEIGHT", 128, 480, -1)
        rotation = _rotation(wiring)
        order, columns, rows = _CHIPS[self._chip]
        across, down = (height, width) if rotation % 180 else (width, height)
        if across > columns or down > rows:
            if down <= columns and across <= rows:
                turns = "0 or 180" if rotation % 180 else "90 or 270"
                raise wiring.error("GIN_DISPLAY_ROTATION", f"{turns}, for {width} by {height} on this chip")
            raise SetupError(
                f"GIN_DISPLAY_WIDTH and GIN_DISPLAY_HEIGHT are more than an {self._chip} has: "
                f"{max(columns, rows)} by {min(columns, rows)}. Check them, and GIN_DISPLAY."
            )
        column, row = self._first
        if column + across > columns:
            raise wiring.error("GIN_DISPLAY_COLSTART", f"at most {columns - across}")
        if row + down > rows:
            raise wiring.error("GIN_DISPLAY_ROWSTART", f"at most {rows - down}")
        if wiring.flag("GIN_DISPLAY_MIRROR", False):
            # Left and right change places as the player holds it, so the rotation stays right.
            order ^= _FLIP_ROWS if bool(rotation % 180) != bool(order & _SWAP_AXES) else _FLIP_COLUMNS
            # The glass now lies at the memory's other end. An ST7735's lies in its middle.
            if self._chip != "st7735":
                self._first = (
                    (column, rows - down - row) if rotation % 180 else (columns - across - column, row)
                )
        self._order |= order
        column, row = self._first
        return _on_a_bus(
            wiring, self._chip, width=width, height=height, rotation=rotation, colstart=column, rowstart=row
        )

    def _configure(self) -> None:
        bus = self.display.bus
        bus.send(0x3A, b"\x55")  # 16 bits a pixel
        bus.send(0x36, bytes((self._order,)))  # which way memory is scanned, and the order of the colours
        bus.send(0x21 if self._invert else 0x20, b"")


def _rotation(wiring: Wiring) -> int:
    return int(wiring.choice("GIN_DISPLAY_ROTATION", "0, 90, 180, 270", "0"))


def _offsets(wiring: Wiring) -> tuple[int, int]:
    return wiring.number("GIN_DISPLAY_COLSTART", 0, 320, 0), wiring.number("GIN_DISPLAY_ROWSTART", 0, 320, 0)


def _own_screen(wiring: Wiring) -> BusDisplay:
    display = getattr(board, "DISPLAY", None)
    if display is None:
        raise wiring.error(
            "GIN_DISPLAY", "st7789, st7735, ili9341 or st7796: this board has no display built in"
        )
    if wiring.text("GIN_DISPLAY_ROTATION"):
        display.rotation = _rotation(wiring)
    return display


def _on_a_bus(wiring: Wiring, chip: str, **options: Any) -> BusDisplay:
    from busdisplay import BusDisplay
    from busio import SPI
    from fourwire import FourWire

    # An ST7789's limit is 62.5 MHz, which is also just what an RP2040 can make.
    baudrate = min(wiring.hertz("GIN_DISPLAY_MHZ", 63, "62.5" if chip == "st7789" else "24"), 62500000)
    clock = wiring.pin("GIN_DISPLAY_CLOCK", True)
    data = wiring.pin("GIN_DISPLAY_DATA", True)
    command = wiring.pin("GIN_DISPLAY_DC", True)
    select = wiring.pin("GIN_DISPLAY_CS")
    reset = wiring.pin("GIN_DISPLAY_RESET")
    # An ST7789 that is always selected listens only in mode 3.
    mode = wiring.number("GIN_DISPLAY_SPI_MODE", 0, 3, 3 if chip == "st7789" and not select else 0)
    timing = {"baudrate": baudrate, "polarity": mode >> 1, "phase": mode & 1}
    options["backlight_pin"] = wiring.pin("GIN_DISPLAY_BACKLIGHT")
    options["backlight_on_high"] = wiring.choice("GIN_DISPLAY_BACKLIGHT_ON", "high, low", "high") == "high"
    wiring.check_switches()

    # One command and a delay in milliseconds: a reset, or nothing if the pin has done that.
    start = bytes((0x00 if reset else 0x01, 0x80, 120 if chip in ("st7735", "st7796") else 5))

    displayio.release_displays()  # After a reload, the last run's display still holds its pins.
    spi = claim("GIN_DISPLAY_CLOCK, GIN_DISPLAY_DATA", SPI, clock, data)
    # The clock must rest at its level before the reset: with no CS, the panel counts that edge as a bit.
    spi.try_lock()
    spi.configure(**timing)
    spi.unlock()
    try:
        keys = "GIN_DISPLAY_DC, GIN_DISPLAY_CS, GIN_DISPLAY_RESET"
        bus = claim(keys, FourWire, spi, command=command, chip_select=select, reset=reset, **timing)
        keys = "GIN_DISPLAY_BACKLIGHT"
        return claim(keys, BusDisplay, bus, start, brightness=0, auto_refresh=False, **options)
    except SetupError:
        spi.deinit()  # The complaint may yet get a screen on these pins.
        raise
