"""The canvas's quick outlet: straight into the memory of a panel whose addresses are known."""

from __future__ import annotations

from struct import pack_into

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


class Direct:
    """It uses the addresses that displayio uses, so the two can share the panel."""

    def __init__(self, display: BusDisplay, first_column: int, first_row: int) -> None:
        self.rotation = display.rotation
        self._bus = display.bus
        self._width, self._height = display.width, display.height
        self._first_column, self._first_row = first_column, first_row
        self._span = bytearray(4)

    def send(self, left: int, top: int, right: int, bottom: int, pixels: memoryview) -> None:
        if self.rotation >= 180:
            left, right = self._width - right, self._width - left
        if self.rotation in (90, 180):
            top, bottom = self._height - bottom, self._height - top
        if self.rotation % 180:
            left, top = top, left
            right, bottom = bottom, right
        bus, span = self._bus, self._span
        pack_into(">HH", span, 0, self._first_column + left, self._first_column + right - 1)
        bus.send(0x2A, span)  # columns
        pack_into(">HH", span, 0, self._first_row + top, self._first_row + bottom - 1)
        bus.send(0x2B, span)  # rows
        bus.send(0x2C, pixels)
