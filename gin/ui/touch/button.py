"""A button on the screen."""

from __future__ import annotations

from gin.ui.draw.colours import GOLD, NIGHT, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from gin.ui.touch.target import Box
    from handheld.canvas import Canvas

SLATE = 0x2C4C3C


class Button(Item):
    """It keeps a little within its box, so that neighbours do not meet. One of colour NIGHT is only words."""

    def __init__(self, stage: Stage, words: str, box: Box, colour: int = SLATE) -> None:
        left, top, right, bottom = box
        gap, font = 1 + stage.art.large, stage.font
        super().__init__(stage, left + gap, top + gap, right - left - 2 * gap, bottom - top - 2 * gap, colour)
        width = self.right - self.left
        text = "\n".join(font.wrap(words, width))
        y = (top + bottom - font.size(text, width, 0)[1] + 1) // 2
        self.words = Text(stage, text, self.left, y, NIGHT if colour == GOLD else WHITE, width, 0, CENTRE)

    def paint(self, canvas: Canvas) -> None:
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        if self.colour != NIGHT:
            canvas.fill(left + 1, top + 1, right - 1, bottom, self.colour >> 1 & 0x7F7F7F)
            canvas.fill(left + 1, top, right - 1, bottom - 1 - self.stage.art.large, self.colour)
            canvas.fill(left, top + 1, right, bottom - 2 - self.stage.art.large, self.colour)
