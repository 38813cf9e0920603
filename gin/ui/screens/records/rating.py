"""The player's rating, and its course as a graph between the robots' own."""

from __future__ import annotations

from gin.career.rating import ratings
from gin.robot.levels import EXPERT, LEVELS, ROBOT_NAMES
from gin.robot.rivals import rating_of
from gin.ui.draw.colours import PALE, WHITE
from gin.ui.draw.course import Course
from gin.ui.draw.items import Item
from gin.ui.draw.text import RIGHT, Text
from gin.ui.shell.input import dismissal
from gin.ui.widgets.backdrop import begin_page, paragraph, trim_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def rating(app: App) -> Screen:
    stage, px, font, history = app.stage, app.stage.px, app.stage.font, ratings(app.director.profile)
    begin_page(stage, f"Your rating: {history[-1]}", "Ⓑ Back")
    words = (
        f"Last {len(history) - 1} games\tBest {max(history)}"
        if history[2:]
        else "It moves with each unaided game."
    )
    top, bottom = trim_page(stage, 320)
    bottom = paragraph(stage, words, bottom - font.pitch - (bottom - top) // 60, WHITE).top - px(3)
    robots, top = [rating_of(level) for level in range(len(LEVELS))], top + px(4)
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
