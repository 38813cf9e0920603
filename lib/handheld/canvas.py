"""Paints any part of the screen through one small buffer, a tile at a time.

A tile is composed in the order in which the panel scans its memory, and sent once. So nothing flickers,
and no picture has to be kept. Coordinates are the player's, and colours are 0xRRGGBB.
"""

from __future__ import annotations

from array import array

from bitmaptools import arrayblit, fill_region
from displayio import Bitmap
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO, Protocol

    class Outlet(Protocol):
        """Where tiles go. `rotation` is displayio's: how the order of their pixels is turned."""

        rotation: int

        def send(self, left: int, top: int, right: int, bottom: int, pixels: memoryview) -> None: ...


CLEAR = 0x2000  # The pixel of a picture that lets what is under it show: the darkest green.
_LINE = const(80)  # Pixels to a line of the tile.
_MOST_LINES = const(48)
_TALLEST = const(80)  # Of a picture.


class Canvas:
    """`left`, `top`, `right` and `bottom` bound the tile that is being composed. Painting is cut to it."""

    def __init__(self, width: int, height: int, outlet: Outlet) -> None:
        self.width = width
        self.height = height
        self.outlet = outlet
        self.between_tiles: Callable[[], None] | None = None  # For what must keep time, such as a tune.
        self.left = self.top = self.right = self.bottom = self._across = self._down = 0
        self._rotation = outlet.rotation
        self._lines = min(height // 5, _MOST_LINES)
        self._tile = Bitmap(_LINE, self._lines, 65536)
        self._pixels = memoryview(self._tile)  # type: ignore[arg-type]
        self._column = memoryview(array("H", bytearray(2 * _TALLEST)))

    def tiles(self, left: int, top: int, right: int, bottom: int, colour: int) -> Iterator[None]:
        """Yields for each tile of this area, filled with `colour`, and sends what was painted on it."""
        sideways = self._rotation % 180
        across, down = (self._lines, _LINE) if sideways else (_LINE, self._lines)
        ground = _pixel(colour)
        for y in range(top, bottom, down):
            self.top, self.bottom = y, min(y + down, bottom)
            for x in range(left, right, across):
                self.left, self.right = x, min(x + across, right)
                length = self._across = self.right - x
                lines = self._down = self.bottom - y
                self._tile.fill(ground)
                yield
                if sideways:
                    length, lines = lines, length
                if length < _LINE:
                    self._close_up(length, lines)
                self.outlet.send(x, y, self.right, self.bottom, self._pixels[: length * lines])
                if self.between_tiles:
                    self.between_tiles()

    def flood(self, left: int, top: int, right: int, bottom: int, colour: int) -> None:
        """Sends an area of one colour at once. For thin lines this is far quicker than `tiles`."""
        self._tile.fill(_pixel(colour))
        step = _LINE * self._lines // (right - left)
        for y in range(top, bottom, step):
            end = min(y + step, bottom)
            self.outlet.send(left, y, right, end, self._pixels[: (right - left) * (end - y)])

    def fill(self, left: int, top: int, right: int, bottom: int, colour: int) -> None:
        # From here on they count from the tile's corner. Calls to min and max would double the time.
        x, y = self.left, self.top
        width, height = self._across, self._down
        left = left - x if left > x else 0
        right = right - x if right < self.right else width
        top = top - y if top > y else 0
        bottom = bottom - y if bottom < self.bottom else height
        if left >= right or top >= bottom:
            return
        rotation, pixel = self._rotation, _pixel(colour)
        if rotation == 270:
            fill_region(self._tile, top, width - right, bottom, width - left, pixel)
        elif rotation == 0:
            fill_region(self._tile, left, top, right, bottom, pixel)
        elif rotation == 90:
            fill_region(self._tile, height - bottom, left, height - top, right, pixel)
        else:
            fill_region(self._tile, width - right, height - bottom, width - left, height - top, pixel)

    def stencil(
        self, shape: bytes | bytearray, at: int, end: int, x: int, y: int, colour: int, scale: int = 1
    ) -> None:
        """Paints `shape[at:end]` in one colour. It is bytes: width, height, then each box's four edges."""
        rotation = self._rotation
        if scale > 1 or rotation % 270:
            for box in range(at + 2, end, 4):
                left, top = x + shape[box] * scale, y + shape[box + 1] * scale
                self.fill(left, top, x + shape[box + 2] * scale, y + shape[box + 3] * scale, colour)
            return
        # Stencils are most of what is painted, so the rotations of real handhelds spare every call and sum.
        pixel, tile, fill = _pixel(colour), self._tile, fill_region
        width, height = self._across, self._down
        x -= self.left
        y -= self.top
        if x < 0 or y < 0 or x + shape[at] > width or y + shape[at + 1] > height:
            for box in range(at + 2, end, 4):
                left, right = x + shape[box], x + shape[box + 2]
                if right > 0 and left < width:
                    top, bottom = y + shape[box + 1], y + shape[box + 3]
                    if bottom > 0 and top < height:
                        left, right = left if left > 0 else 0, right if right < width else width
                        top, bottom = top if top > 0 else 0, bottom if bottom < height else height
                        if rotation:
                            fill(tile, top, width - right, bottom, width - left, pixel)
                        else:
                            fill(tile, left, top, right, bottom, pixel)
        elif rotation:
            x = width - x
            for box in range(at + 2, end, 4):
                fill(tile, y + shape[box + 1], x - shape[box + 2], y + shape[box + 3], x - shape[box], pixel)
        else:
            for box in range(at + 2, end, 4):
                fill(tile, x + shape[box], y + shape[box + 1], x + shape[box + 2], y + shape[box + 3], pixel)

    def picture(self, file: BinaryIO, at: int, x: int, y: int, width: int, height: int) -> None:
        """Paints from the file's byte `at` on: column after column from the left, as big-endian RGB565."""
        left, right = max(x, self.left), min(x + width, self.right)
        top, bottom = max(y, self.top), min(y + height, self.bottom)
        if top >= bottom:
            return
        file.seek(at + 2 * height * (left - x))
        tile, rotation, column = self._tile, self._rotation, self._column[:height]
        shown = column[top - y : bottom - y]
        backwards = rotation in (90, 180)
        start = self.bottom - bottom if backwards else top - self.top
        end = start + bottom - top
        line, step = (left - self.left, 1) if rotation < 180 else (self.right - 1 - left, -1)
        sideways, blit = rotation % 180, arrayblit
        for _ in range(right - left):
            file.readinto(column)  # type: ignore[attr-defined]
            pixels = array("H", reversed(shown)) if backwards else shown
            if sideways:
                blit(tile, pixels, start, line, end, line + 1, CLEAR)
            else:
                blit(tile, pixels, line, start, line + 1, end, CLEAR)
            line += step

    def _close_up(self, length: int, lines: int) -> None:
        """Moves lines that are shorter than the tile's together."""
        pixels = part = self._pixels
        for line in range(lines):
            # A view is slow to make, and assigning to its middle moves all its rest. So eight share one.
            at = line % 8 * length
            if not at:
                part = pixels[line * length : (line + 8) * length]
            part[at : at + length] = pixels[line * _LINE : line * _LINE + length]


def _pixel(colour: int) -> int:
    """RGB565 with its bytes swapped, so that in memory it is big-endian, as a panel wants it."""
    return colour >> 16 & 0xF8 | colour >> 13 & 7 | colour << 3 & 0xE000 | colour << 5 & 0x1F00
