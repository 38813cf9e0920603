"""Large capitals, alone or on a banner."""

from __future__ import annotations

from gin.ui.draw.art import CAPITALS
from gin.ui.draw.colours import GOLD, NIGHT
from gin.ui.draw.items import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from handheld.canvas import Canvas


class Heading(Item):
    """Centred in `width` pixels from `x`. With a `ribbon`, on a band of that colour."""

    def __init__(self, stage: Stage, text: str, x: int, y: int, width: int, ribbon: int = 0) -> None:
        self._ribbon, self._padding = ribbon, stage.px(7) if ribbon else 0
        super().__init__(stage, x, y, width, stage.art.size(CAPITALS)[1] + 2 * self._padding + 1, GOLD)
        self.write(text)

    def write(self, text: str) -> None:
        self.text = text
        self._pieces = [CAPITALS + ord(letter) - 32 for letter in text.upper()]
        self._widths = [self.stage.art.size(piece)[0] for piece in self._pieces]
        self.clipped = sum(self._widths) > self.right - self.left
        self.touch()

    def paint(self, canvas: Canvas) -> None:
        if self._ribbon:
            canvas.fill(self.left, self.top, self.right, self.bottom, self._ribbon)
            for y in (self.top + 1, self.bottom - 3):
                canvas.fill(self.left, y, self.right, y + 2, GOLD)
        x, y = (self.left + self.right - sum(self._widths)) // 2, self.top + self._padding
        for piece, width in zip(self._pieces, self._widths):
            if canvas.left - width < x < canvas.right:
                self.stage.art.paint(piece, x + 1, y + 1, NIGHT)
                self.stage.art.paint(piece, x, y, self.colour)
            x += width
