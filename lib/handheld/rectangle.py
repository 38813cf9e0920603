"""`vectorio.Rectangle` for firmware that is built without `vectorio`, as CircuitPython 10 is for the Wio.

adafruit_displayio_layout imports it.
"""

from __future__ import annotations

from displayio import Bitmap, Group, Palette, TileGrid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _part(index: int) -> property:
    def change(rectangle: Rectangle, value: object) -> None:
        if value != rectangle._shape[index]:
            rectangle._shape[index] = value
            rectangle._build()

    return property(lambda rectangle: rectangle._shape[index], change)


class Rectangle(Group):
    """One row of pixels, tiled downwards."""

    pixel_shader = _part(0)
    width = _part(1)
    height = _part(2)
    color_index = _part(3)

    def __init__(
        self, *, pixel_shader: Palette, width: int, height: int, x: int = 0, y: int = 0, color_index: int = 0
    ) -> None:
        super().__init__(x=x, y=y)
        self._shape: list[Any] = [pixel_shader, width, height, color_index]
        self._build()

    def _build(self) -> None:
        palette, width, height, color_index = self._shape
        row = Bitmap(width, 1, max(2, color_index + 1))
        row.fill(color_index)
        if len(self):
            self.pop()
        self.append(TileGrid(row, pixel_shader=palette, height=height))


class Vectorio:
    """Stands in for the module."""

    Rectangle = Rectangle
