"""The large view of the card under the cursor."""

from __future__ import annotations

from gin.ui.draw.art import CARDS
from gin.ui.draw.colours import NIGHT, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.cards import Pack
    from gin.ui.draw.stage import Stage
    from handheld.canvas import Canvas


class Zoom(Item):
    def __init__(self, stage: Stage, pack: Pack, y: int) -> None:
        self._rank = stage.art.size(CARDS)
        width = 3 * self._rank[0] + 6
        super().__init__(stage, stage.width - stage.margin - width, y, width, pack.height, WHITE)
        middle = y + (pack.height - stage.font.height) // 2
        self._unknown = Text(stage, "", self.left, middle, NIGHT, width, 1, CENTRE)
        self._card = -1

    def show(self, card: int) -> None:
        """-1 is the stock, whose card is face down."""
        self._unknown.write("?" if card < 0 else "")
        if card != self._card:
            self._card = card
            self.touch()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._card >= 0:
            suit, rank = divmod(self._card, 13)
            art, ink, middle = self.stage.art, self.stage.look.inks[suit], (self.top + self.bottom) // 2
            art.paint(CARDS + rank, self.left + 2, middle - self._rank[1], ink, 2)
            art.paint(CARDS + 13 + suit, self.left + 4 + 2 * self._rank[0], middle - self._rank[1] // 2, ink)
