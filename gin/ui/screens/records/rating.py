"""The player's rating, and its course as a graph between the robots' own."""

from __future__ import annotations

from gin.career.rating import ratings
from gin.robot.levels import EXPERT, LEVELS, ROBOT_NAMES
from gin.robot.rivals import rating_of
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import RIGHT, Text
from gin.ui.shell.input import dismissal
from gin.ui.widgets.backdrop import begin_page, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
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


def rating(app: App) -> Screen:
    stage, px, font, history = app.stage, app.stage.px, app.stage.font, ratings(app.director.profile)
    begin_page(stage, f"Your rating: {history[-1]}", "Ⓑ Back")
    words = (
        f"Last {len(history) - 1} games\tBest {max(history)}"
        if history[2:]
        else "It moves with each unaided game."
    )
    bottom = paragraph(stage, words, stage.bottom - font.pitch - px(1), WHITE).top - px(3)
    robots, top = [rating_of(level) for level in range(len(LEVELS))], stage.top + px(4)
    low, high = min(history + robots), max(history + robots)
    left, right = stage.margin + font.width("Onyx 1888 "), stage.width - stage.margin

    def height_of(value: int) -> int:
        return bottom - px(5) - (bottom - top - 2 * px(5)) * (value - low) // (high - low)

    Item(stage, left, top, right - left, bottom - top, stage.look.shade)
    free = top - px(2)
    for level in range(EXPERT, -1, -1):
        y = height_of(robots[level])
        Item(stage, left, y, right - left, 1, stage.look.inlay)
        if y - font.height // 2 >= free:  # Far from the robots, their lines lie too close for every name.
            words = f"{ROBOT_NAMES[level]} {robots[level]}"
            free = Text(stage, words, left - px(2), y - font.height // 2, PALE, align=RIGHT).bottom
    Course(
        stage,
        left + 1,
        top,
        right - left - 1,
        bottom - top,
        [height_of(value) for value in (history * 2)[: max(len(history), 2)]],
    )
    yield from dismissal()
    return None
