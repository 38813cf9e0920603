"""The line of a graph."""

from __future__ import annotations

from gin.ui.draw.colours import GOLD
from gin.ui.draw.items import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from handheld.canvas import Canvas


class Course(Item):
    """A line through heights that lie evenly from edge to edge."""

    def __init__(self, stage: Stage, x: int, y: int, width: int, height: int, places: list[int]) -> None:
        super().__init__(stage, x, y, width, height, GOLD)
        self._places = places

    def paint(self, canvas: Canvas) -> None:
        places, span = self._places, self.right - self.left - 2

        def height_at(x: int) -> int:
            game, rest = divmod(min(x - self.left, span - 1) * (len(places) - 1), span)
            return places[game] + (places[game + 1] - places[game]) * rest // span

        for x in range(self.left, self.right - 2, 2):
            if canvas.left - 2 < x < canvas.right:
                ends = height_at(x), height_at(x + 2)
                canvas.fill(x, min(ends) - 1, x + 2, max(ends) + 1, self.colour)
