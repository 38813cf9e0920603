"""The strip in which the coach speaks, over whatever is on the table."""

from __future__ import annotations

from gin.ui.draw.colours import GOLD, NIGHT, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage


class Panel:
    def __init__(self, stage: Stage, top: int, bottom: int, lines: int = 3) -> None:
        y = (top + bottom - stage.font.size("", 1, lines)[1]) // 2
        self._parts = [
            Item(stage, 0, top, stage.width, bottom - 1 - top, NIGHT),
            Item(stage, 0, bottom - 1, stage.width, 1, GOLD),
        ]
        self.words = Text(stage, "", stage.margin, y, WHITE, stage.inner, lines)
        self._parts.append(self.words)

    def hide(self, hidden: bool = True) -> None:
        for part in self._parts:
            part.hide(hidden)

    def remove(self) -> None:
        for part in self._parts:
            part.remove()
