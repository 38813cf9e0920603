"""Smooth shapes in full colour, at any size. Only the four sums and square roots, so the bytes never vary."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import sqrt
from statistics import mode

from .pixels import CLEAR, Picture, painted

_FINE = 4  # Samples along each side of a pixel.
Spans = Callable[[float], Iterable[tuple[float, float]]]  # Where a shape begins and ends along a line.


class Painter:
    """Whatever the picture's size, it runs from 0 to 100 both ways. `both` also paints the mirror image."""

    def __init__(self, width: int, height: int, ground: int = CLEAR) -> None:
        self._width, self._height = width, height
        self.dot = 100 / width  # The width of a pixel.
        self._samples = [[ground] * (width * _FINE) for _ in range(height * _FINE)]

    def oval(self, x: float, y: float, across: float, down: float, colour: int, both: bool = False) -> None:
        def spans(level: float) -> Iterable[tuple[float, float]]:
            rise = (level - y) / down
            if abs(rise) < 1:
                yield x - across * sqrt(1 - rise * rise), x + across * sqrt(1 - rise * rise)

        self._paint(spans, colour, both)

    def box(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        colour: int,
        radius: float = 0,
        both: bool = False,
    ) -> None:
        def spans(level: float) -> Iterable[tuple[float, float]]:
            if top <= level < bottom:
                past = max(top + radius - level, level - bottom + radius, 0)
                inset = radius - sqrt(max(radius * radius - past * past, 0))
                yield left + inset, right - inset

        self._paint(spans, colour, both)

    def shape(self, corners: str, colour: int, both: bool = False) -> None:
        """`corners` are pairs such as "10,20 30,40"."""
        points = [tuple(map(float, corner.split(","))) for corner in corners.split()]

        def spans(level: float) -> Iterable[tuple[float, float]]:
            crossings = sorted(
                x1 + (x2 - x1) * (level - y1) / (y2 - y1)
                for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1])
                if min(y1, y2) <= level < max(y1, y2)
            )
            return zip(crossings[::2], crossings[1::2])

        self._paint(spans, colour, both)

    def picture(self) -> Picture:
        return [[self._pixel(x, y) for x in range(self._width)] for y in range(self._height)]

    def flat_picture(self) -> Picture:
        """With no blending: each pixel is the colour that most of it has."""
        return painted(self._width, self._height, lambda x, y: mode(sorted(self._under(x, y), reverse=True)))

    def _under(self, x: int, y: int) -> list[int]:
        rows = self._samples[y * _FINE : (y + 1) * _FINE]
        return [colour for row in rows for colour in row[x * _FINE : (x + 1) * _FINE]]

    def _paint(self, spans: Spans, colour: int, both: bool) -> None:
        for y, row in enumerate(self._samples):
            for start, stop in spans((y + 0.5) * 100 / len(self._samples)):
                first, end = (min(max(round(edge * len(row) / 100), 0), len(row)) for edge in (start, stop))
                row[first:end] = [colour] * (end - first)
                if both:
                    row[len(row) - end : len(row) - first] = [colour] * (end - first)

    def _pixel(self, x: int, y: int) -> int:
        """The average of its samples. A pixel is clear or it is not, so the greater part decides."""
        colours = [colour for colour in self._under(x, y) if colour != CLEAR]
        if 2 * len(colours) < _FINE * _FINE:
            return CLEAR
        return sum(
            sum(colour >> shift & 255 for colour in colours) // len(colours) << shift for shift in (0, 8, 16)
        )
