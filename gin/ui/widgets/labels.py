"""Text in rows and columns, for pages and the score sheet."""

from __future__ import annotations

from adafruit_display_text import LabelBase
from adafruit_displayio_layout.layouts.grid_layout import GridLayout
from bitmaptools import fill_region
from displayio import Bitmap, TileGrid

from gin.ui.draw.art import GLYPHS
from gin.ui.draw.text import LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage


class Label(LabelBase):
    """A display_text label that paints our font on the stage's ground, with lines that are `pitch` apart.

    The library's own labels take a board a millisecond a character, which would make a page late.
    Only a label with a `width` has room for other words later. `clipped` tells that some did not fit.
    """

    def __init__(
        self, stage: Stage, text: str, colour: int, width: int = 0, align: int = LEFT, pitch: int = 0
    ) -> None:
        font, lines = stage.font, text.split("\n")
        super().__init__(font, text="\n" * (len(lines) - 1), color=colour, background_color=stage.ground)
        self._art, self._align, self.clipped, self.pitch = stage.art, align, False, pitch or font.pitch
        sizes = [width or font.width(line) if line else 0 for line in lines]
        self._bounding_box = 0, 0, max(sizes), (len(lines) - 1) * self.pitch + font.height
        self._slates = [Bitmap(size, font.height, 2) if size else None for size in sizes]
        for row, slate in enumerate(self._slates):
            if slate is not None:
                x = (self._bounding_box[2] - slate.width) * align // 2
                self._local_group.append(TileGrid(slate, pixel_shader=self._palette, x=x, y=row * self.pitch))
        self._set_text(text, 1)

    def resize(self, width: int, height: int) -> None:
        """A grid offers each label its cell. Ours keep their size, since every pixel of one takes time."""

    def _set_background_color(self, colour: int) -> None:
        self._palette[0] = colour

    def _set_text(self, text: str, scale: int) -> None:
        shape = self._art.piece
        for slate, line, old in zip(self._slates, text.split("\n"), self._text.split("\n")):
            if slate is None or line == old:
                continue
            runs, clipped = self._font.lay_out(line, slate.width, slate.height, self._align)
            self.clipped |= clipped
            slate.fill(0)
            for x, _, _, glyphs in runs:
                for glyph in glyphs:
                    for box in range(4, self._art.read(GLYPHS + glyph - 32), 4):
                        fill_region(
                            slate, x + shape[box], shape[box + 1], x + shape[box + 2], shape[box + 3], 1
                        )
                    x += shape[0]
        self._text: str = text


class Grid(GridLayout):
    """Fill it with `put`, and then `hang` it on the stage."""

    def put(self, label: Label, column: int, row: int, span: int = 1, right: bool = False) -> Label:
        self.add_content(label, (column, row), (span, 1), (int(right), 0), layout_cells=False)
        return label

    def hang(self, stage: Stage) -> None:
        self.layout_cells()
        stage.grids.append(self)
