"""A finger on the screen, or a mouse: where it came down, moved and lifted, in order."""

from __future__ import annotations

from supervisor import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    Point = tuple[int, int]

DOWN, MOVED, LIFTED, LOST = range(4)


class Finger:
    """`tip` is the pixels that a fingertip covers. With 0, as for a mouse, nothing is made larger for it."""

    def __init__(self, tip: int) -> None:
        self.tip = tip
        self._events: list[tuple[int, Point, int]] = []
        self._at: Point | None = None

    def record(self, point: Point | None, ending: int = LIFTED) -> None:
        """Where it is now, or None once it is off the screen. A touch that ends as LOST does nothing."""
        last, self._at = self._at, point
        if point and point != last:
            if last and self._events and self._events[-1][0] == MOVED:
                self._events.pop()  # A slow screen goes straight to where the finger is.
            self._events.append((MOVED if last else DOWN, point, ticks_ms()))
        elif last and not point:
            self._events.append((ending, last, ticks_ms()))

    def ready(self) -> bool:
        return bool(self._events)

    def poll(self) -> tuple[int, Point, int]:
        """(what it did, where, when). Only if it is `ready`."""
        return self._events.pop(0)

    def clear(self) -> None:
        self._events = []
