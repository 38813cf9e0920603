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
    Its words never change. `clipped` tells that some did not fit its `width`.
    """

    def __init__(
        self, stage: Stage, text: str, colour: int, width: int = 0, align: int = LEFT, pitch: int = 0
    ) -> None:
        font, lines = stage.font, text.split("\n")
        super().__init__(font, text=text, color=colour, background_color=stage.ground)
        self.clipped, self.pitch = False, pitch or font.pitch
        sizes = [width or font.width(line) if line else 0 for line in lines]
        self._bounding_box = 0, 0, max(sizes), (len(lines) - 1) * self.pitch + font.height
        for row, size in enumerate(sizes):
            if size:
                slate, x = self._painted(stage, lines[row], size, align), (max(sizes) - size) * align // 2
                self._local_group.append(TileGrid(slate, pixel_shader=self._palette, x=x, y=row * self.pitch))

    def resize(self, width: int, height: int) -> None:
        """A grid offers each label its cell. Ours keep their size, since every pixel of one takes time."""

    def _set_background_color(self, colour: int) -> None:
        self._palette[0] = colour

    def _painted(self, stage: Stage, line: str, width: int, align: int) -> Bitmap:
        slate, shape = Bitmap(width, stage.font.height, 2), stage.art.piece
        runs, clipped = stage.font.lay_out(line, width, slate.height, align)
        self.clipped |= clipped
        for x, _, _, glyphs in runs:
            for glyph in glyphs:
                for box in range(4, stage.art.read(GLYPHS + glyph - 32), 4):
                    fill_region(slate, x + shape[box], shape[box + 1], x + shape[box + 2], shape[box + 3], 1)
                x += shape[0]
        return slate


class Grid(GridLayout):
    """Fill it with `put`, and then `hang` it on the stage."""

    def put(self, label: Label, column: int, row: int, span: int = 1, right: bool = False) -> Label:
        self.add_content(label, (column, row), (span, 1), (int(right), 0), layout_cells=False)
        return label

    def hang(self, stage: Stage) -> None:
        self.layout_cells()
        stage.grids.append(self)
