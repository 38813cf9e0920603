"""How full a lithium cell is, from its voltage."""

from __future__ import annotations

import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from analogio import AnalogIn

# Outside these millivolts the board is not running from a cell.
_LOWEST = const(2900)
_HIGHEST = const(4400)


class Gauge:
    def __init__(self, pin: AnalogIn, divider: int, drop: int) -> None:
        self._pin = pin
        self._divider = divider
        self._drop = drop
        self._millivolts = 0

    def measure(self) -> int:
        """Millivolts."""
        total = 0
        for _ in range(8):
            total += self._pin.value >> 4
        return (total * 3300 >> 15) * self._divider + self._drop

    def read(self) -> int | None:
        """Percent, or None on USB power and without a cell."""
        millivolts = self.measure()
        if supervisor.runtime.usb_connected or not _LOWEST < millivolts < _HIGHEST:
            self._millivolts = 0
            return None
        # A beep or a redraw makes the voltage sag, so one reading moves the level only a quarter of the way.
        self._millivolts = level = (3 * (self._millivolts or millivolts) + millivolts) // 4
        # The discharge curve as two lines: 3.4 V is empty, 3.7 V is 20% and 4.1 V is full.
        return min(100, max(0, (level - 3400) // 15, (level - 3600) // 5))
