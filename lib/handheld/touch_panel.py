"""Turns a touch panel's readings into a finger: steady, on the screen, and debounced."""

from __future__ import annotations

import time

from micropython import const
from supervisor import ticks_ms

from handheld.clock import since
from handheld.finger import LOST, Finger

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.finger import Point

_READ_EVERY_MS = const(8)
_LIFT_MS = const(40)  # A resistive panel flickers under a light or moving finger, for less than this.
_STUCK_MS = const(30_000)  # Something is lying on it, and must neither play a move nor keep the board awake.


class TouchPanel(Finger):
    """`sensor.touch_point` is None or (x, y, ...). It is read whenever the game asks what is `ready`.

    A reading is often wild as a finger lands or lifts, so the finger is at the median of three in a row.
    """

    def __init__(self, sensor: Any, tip: int, width: int, height: int) -> None:
        super().__init__(tip)
        self._sensor, self._size = sensor, (width, height)
        self._readings: list[Point] = []
        self._read_at = self._felt_at = self._down_at = ticks_ms()
        self._down = self._stuck = False

    def ready(self) -> bool:
        if since(ticks_ms(), self._read_at) >= _READ_EVERY_MS:
            self._read()
            while 0 < len(self._readings) < 3:  # A game that sleeps or thinks may not ask again in time.
                time.sleep(_READ_EVERY_MS / 1000)
                self._read()
        return super().ready()

    def _read(self) -> None:
        try:
            reading = self._sensor.touch_point
        except OSError:  # A panel on a bus can miss a beat.
            reading = None
        now = self._read_at = ticks_ms()
        if self._readings:
            self._felt_at = now
        elif since(now, self._felt_at) >= _LIFT_MS:
            self._down = self._stuck = False
            self.record(None)
        self._readings = self._readings[-2:] + [(int(reading[0]), int(reading[1]))] if reading else []
        if len(self._readings) == 3 and not self._stuck:
            if not self._down:
                self._down, self._down_at = True, now
            self._stuck = since(now, self._down_at) >= _STUCK_MS
            self.record(None if self._stuck else (self._median(0), self._median(1)), LOST)

    def _median(self, axis: int) -> int:
        return min(max(sorted([point[axis] for point in self._readings])[1], 0), self._size[axis] - 1)
