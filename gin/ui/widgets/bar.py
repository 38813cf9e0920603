"""A line of words over a bar that is partly filled."""

from __future__ import annotations

from gin.ui.draw.colours import GOLD, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage


def draw_bar(stage: Stage, x: int, y: int, words: str, part: int, whole: int, colour: int = GOLD) -> int:
    """From `x` to the right margin. Returns its bottom."""
    width, height = stage.width - stage.margin - x, 8 if stage.art.large else 3
    y = Text(stage, words, x, y, WHITE, width).bottom
    Item(stage, x, y, width, height, stage.look.shade)
    return Item(stage, x, y, width * min(part, whole) // max(whole, 1), height, colour).bottom
