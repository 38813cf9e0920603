"""The canvas's slow outlet: through displayio, for a display that hides its addresses or has no such bus."""

from __future__ import annotations

from displayio import Bitmap, ColorConverter, Colorspace, Palette, TileGrid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from displayio import Group

_LINES = 8  # Of the strip.


class Relay:
    """One strip is tiled down the whole screen, and a clear sheet over it says which part to draw.

    Writing to the strip through a memoryview marks nothing as changed, so a refresh draws only that part.
    """

    rotation = 0  # displayio does the turning.

    def __init__(self, display: BusDisplay, root: Group) -> None:
        self._display = display
        self._stride = display.width + display.width % 2
        strip = Bitmap(display.width, _LINES, 65536)
        self._strip = memoryview(strip)  # type: ignore[arg-type]
        self._sheet = Bitmap(display.width, display.height, 2)
        clear = Palette(1)
        clear.make_transparent(0)
        colours = ColorConverter(input_colorspace=Colorspace.RGB565_SWAPPED)
        root.append(TileGrid(strip, pixel_shader=colours, height=-(-display.height // _LINES)))
        root.append(TileGrid(self._sheet, pixel_shader=clear))

    def send(self, left: int, top: int, right: int, bottom: int, pixels: memoryview) -> None:
        width = right - left
        for first in range(top, bottom, _LINES):
            end = min(first + _LINES, bottom)
            for y in range(first, end):
                at, start = y % _LINES * self._stride + left, (y - top) * width
                self._strip[at : at + width][:] = pixels[start : start + width]
            self._sheet.dirty(left, first, right, end)
            self._display.refresh()
