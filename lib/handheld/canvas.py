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
    from collections.abc import Callable, Iterator, Sequence
    from typing import BinaryIO, Protocol

    Band = tuple[int, int, int]  # Its top, its bottom and its colour. It runs from side to side.

    class Outlet(Protocol):
        """Where tiles go. `rotation` is displayio's: how the order of their pixels is turned."""

        rotation: int

        def send(self, left: int, top: int, right: int, bottom: int, pixels: memoryview) -> None: ...


CLEAR = 0x2000  # The pixel of a picture that lets what is under it show: the darkest green.
_LINE = const(80)  # Pixels to a line of the tile.
_MOST_LINES = const(48)
_FEWEST_LINES = const(22)  # Six tiles of these cover the lowest screen.
_TALLEST = const(80)  # Of a picture.


class Canvas:
    """`left`, `top`, `right` and `bottom` bound the tile that is being composed. Painting is cut to it."""

    def __init__(self, width: int, height: int, outlet: Outlet) -> None:
        self.width = width
        self.height = height
        self.outlet = outlet
        self.between_tiles: Callable[[], None] | None = None  # For what must keep time, such as a tune.
        self.left = self.top = self.right = self.bottom = self._colour = self._ink = 0
        self._rotation = outlet.rotation
        self._lines, columns = min(height // 5, _MOST_LINES) if height > 128 else _FEWEST_LINES, 1
        if outlet.rotation == 270 and height >= 240:
            # Sideways, a tile's edges run down through cards and letters, which are then painted twice.
            self._lines, columns = self._lines * 5 // 4, 4
        self._tile = Bitmap(_LINE, self._lines, 65536)
        self._pixels = memoryview(self._tile)  # type: ignore[arg-type]
        self._columns = memoryview(array("H", bytearray(2 * _TALLEST * columns)))

    def tiles(
        self, left: int, top: int, right: int, bottom: int, colour: int, bands: Sequence[Band] = ()
    ) -> Iterator[None]:
        """Yields for each tile of this area, filled with `colour` and `bands`, and sends what was painted."""
        sideways = self._rotation % 180
        across, down = (self._lines, _LINE) if sideways else (_LINE, self._lines)
        ground, tile = _pixel(colour), self._tile
        for y in range(top, bottom, down):
            self.top, self.bottom = y, min(y + down, bottom)
            height, stripes = self.bottom - y, []
            for first, end, colour in bands:
                if first < self.bottom and end > y:
                    first, end = max(first - y, 0), min(end - y, height)
                    if self._rotation in (90, 180):
                        first, end = height - end, height - first
                    stripes.append((first, end, _pixel(colour)))
            for x in range(left, right, across):
                self.left, self.right = x, min(x + across, right)
                length, lines = (height, self.right - x) if sideways else (self.right - x, height)
                # All that painting needs, in one attribute, since a board is slow to look each one up.
                self._place = x, y, self.right, self.bottom, length, lines, self._rotation, tile
                if stripes and sideways:
                    fill_region(tile, 0, 0, length, 1, ground)  # Every line is like the first.
                else:
                    tile.fill(ground)
                for first, end, pixel in stripes:
                    if sideways:
                        fill_region(tile, first, 0, end, 1, pixel)
                    else:
                        fill_region(tile, 0, first, length, first + 1, pixel)
                        self._repeat(first, end)
                if stripes and sideways:
                    self._repeat(0, lines)
                yield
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

    def fill(self, left: int, top: int, right: int, bottom: int, colour: int, edge: int = -1) -> None:
        """With an `edge`, the box has a line of that colour around it, which leaves out the corners.

        A `colour` of -1 leaves the inside as it is.
        """
        x, y, far, low, length, lines, rotation, tile = self._place
        # From here on they count along and across the tile's lines.
        if rotation == 270:
            start, end = top - y, bottom - y
            first, last = far - right, far - left
        elif rotation == 0:
            start, end = left - x, right - x
            first, last = top - y, bottom - y
        elif rotation == 90:
            start, end = low - bottom, low - top
            first, last = left - x, right - x
        else:
            start, end = far - right, far - left
            first, last = low - bottom, low - top
        # Calls to min and max would double the time.
        left = start if start > 0 else 0
        right = end if end < length else length
        top = first if first > 0 else 0
        bottom = last if last < lines else lines
        if left > right or top > bottom:
            return
        if colour >= 0:
            fill_region(tile, left, top, right, bottom, _pixel(colour))
        if edge >= 0:
            edge = _pixel(edge)
            if start > 0:
                fill_region(tile, start - 1, top, start, bottom, edge)
            if end < length:
                fill_region(tile, end, top, end + 1, bottom, edge)
            if first > 0:
                fill_region(tile, left, first - 1, right, first, edge)
            if last < lines:
                fill_region(tile, left, last, right, last + 1, edge)

    def stencil(self, shape: bytes | bytearray, x: int, y: int, colour: int, scale: int = 1) -> None:
        """`shape` has its width, height and length in its first four bytes, then each box's four edges."""
        left, top, far, _, length, lines, rotation, tile = self._place
        if scale > 1 or rotation % 270:
            for at in range(4, shape[2], 4):
                left, top = x + shape[at] * scale, y + shape[at + 1] * scale
                self.fill(left, top, x + shape[at + 2] * scale, y + shape[at + 3] * scale, colour)
            return
        # Stencils are most of what is painted, so the rotations of real handhelds spare every call and sum.
        if colour != self._colour:
            self._colour, self._ink = colour, _pixel(colour)
        ink, fill = self._ink, fill_region
        y -= top
        if rotation:
            x = far - x
            if y >= 0 and shape[0] <= x <= lines and y + shape[1] <= length:
                for at in range(4, shape[2], 4):
                    fill(tile, y + shape[at + 1], x - shape[at + 2], y + shape[at + 3], x - shape[at], ink)
                return
        else:
            x -= left
            if x >= 0 and y >= 0 and x + shape[0] <= length and y + shape[1] <= lines:
                for at in range(4, shape[2], 4):
                    fill(tile, x + shape[at], y + shape[at + 1], x + shape[at + 2], y + shape[at + 3], ink)
                return
        for at in range(4, shape[2], 4):
            if rotation:
                top, bottom = x - shape[at + 2], x - shape[at]
            else:
                top, bottom = y + shape[at + 1], y + shape[at + 3]
            if bottom > 0 and top < lines:
                if rotation:
                    left, right = y + shape[at + 1], y + shape[at + 3]
                else:
                    left, right = x + shape[at], x + shape[at + 2]
                if right > 0 and left < length:
                    fill(
                        tile,
                        left if left > 0 else 0,
                        top if top > 0 else 0,
                        right if right < length else length,
                        bottom if bottom < lines else lines,
                        ink,
                    )

    def picture(self, file: BinaryIO, end: int, x: int, y: int, width: int, height: int) -> None:
        """Paints what lies before the file's byte `end`: big-endian RGB565, in columns from the right."""
        left, top, far, low, _, _, rotation, tile = self._place
        right = x + width if x + width < far else far
        count = right - (x if x > left else left)
        cut, length = top - y if top > y else 0, low - y if low - y < height else height
        if cut >= length:
            return
        file.seek(end - 2 * height * (right - x))
        backwards = rotation in (90, 180)
        start = low - y - length if backwards else y + cut - top
        end = start + length - cut
        first, step = (right - 1 - left, -1) if rotation < 180 else (far - right, 1)
        # Whole columns that lie as the tile's lines do can go several at a time.
        most = len(self._columns) // height if rotation == 270 and end - start == height else 1
        columns, sideways = self._columns[: most * height], rotation % 180
        pixels = shown = columns[cut:]
        read, blit = file.readinto, arrayblit  # type: ignore[attr-defined]
        last = first + step * count
        for line in range(first, last, step * most):
            read(columns)
            if backwards:
                pixels = memoryview(array("H", reversed(shown[: end - start])))
            if most > 1:
                blit(tile, pixels, start, line, end, min(line + most, last), CLEAR)
            elif sideways:
                blit(tile, pixels, start, line, end, line + 1, CLEAR)
            else:
                blit(tile, pixels, line, start, line + 1, end, CLEAR)

    def _repeat(self, first: int, end: int) -> None:
        """Copies a line of the tile over those after it. That is many times as fast as filling them."""
        pixels, done, size = self._pixels[first * _LINE :], _LINE, (end - first) * _LINE
        while done < size:
            more = done if 2 * done < size else size - done
            pixels[done : done + more][:] = pixels[:more]
            done += more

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
