"""Text in rows and columns, for menus, pages and the score sheet."""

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
    from gin.ui.draw.text import Run


class Label(LabelBase):
    """A display_text label that paints our font into one bitmap, on the stage's ground.

    On a board the library's `label` takes 130 bytes a character and its `bitmap_label` a millisecond,
    and a page can spare neither. `clipped` tells that some text did not fit.
    """

    def __init__(self, stage: Stage, text: str, colour: int, width: int = 0, align: int = LEFT) -> None:
        super().__init__(stage.font, color=colour, background_color=stage.ground)
        width, height = stage.font.size(text, width, 0)
        self._slate = slate = Bitmap(width, height, 2)
        self._bounding_box = 0, 0, width, height
        self._local_group.append(TileGrid(slate, pixel_shader=self._palette))
        self._art, self._align, self.clipped = stage.art, align, False
        self._runs: list[Run] = []
        self._set_text(text, 1)

    def resize(self, width: int, height: int) -> None:
        """A grid offers each label its cell. Ours keep their size, since every pixel of one takes time."""

    def _set_background_color(self, colour: int) -> None:
        self._palette[0] = colour

    def _set_text(self, text: str, scale: int) -> None:
        font, slate, old, shape = self._font, self._slate, self._runs, self._art.piece
        self._runs, clipped = font.lay_out(text, slate.width, slate.height, self._align)
        self._text, self.clipped = text, self.clipped or clipped
        for run in old:
            if run not in self._runs:
                fill_region(slate, run[0], run[1], run[2], run[1] + font.height, 0)
        for run in self._runs:
            x, y, _, glyphs = run
            for glyph in b"" if run in old else glyphs:
                for box in range(4, self._art.read(GLYPHS + glyph - 32), 4):
                    fill_region(
                        slate, x + shape[box], y + shape[box + 1], x + shape[box + 2], y + shape[box + 3], 1
                    )
                x += shape[0]


class Grid(GridLayout):
    """Fill it with `put`, and then `hang` it on the stage."""

    def put(self, label: Label, column: int, row: int, span: int = 1, right: bool = False) -> Label:
        self.add_content(label, (column, row), (span, 1), (int(right), 0), layout_cells=False)
        return label

    def hang(self, stage: Stage) -> None:
        self.layout_cells()
        stage.grids.append(self)
