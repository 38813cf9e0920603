"""Where a hand's points went: what there was to expect after each turn, and what a choice threw away."""

from __future__ import annotations

from gin.ui.draw.colours import GOLD, ORANGE, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import RIGHT, Text
from gin.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage


def graph_columns(stage: Stage, count: int) -> tuple[int, int]:
    """(left, pitch) of the bars of `count` turns. The result's bar follows them."""
    left = stage.margin + stage.font.width("+80") + stage.px(2)
    return left, max((stage.width - stage.margin - left) // (count + 1), 1)


def draw_graph(stage: Stage, course: list[tuple[int, int]], result: int, bottom: int) -> None:
    """`course` has for each turn the points to expect after it, and its cost, in tenths."""
    font, left, right = stage.font, stage.margin, stage.width - stage.margin
    spare = max(bottom - stage.top - stage.width * 5 // 4, 0) // 2
    top, bottom = stage.top + stage.px(2) + spare, bottom - spare
    Text(stage, "Points to expect", left, top, PALE)
    Text(stage, f"Result {result:+d}" if result else "Drawn", right, top, GOLD, align=RIGHT)
    bottom -= font.pitch + stage.px(1)
    if any(cost for _, cost in course):
        Text(stage, "A move's cost", left, bottom + stage.px(1), ORANGE)
    Text(stage, "Turns →", right, bottom + stage.px(1), PALE, align=RIGHT)
    top += font.pitch + stage.px(1)
    # In tens of points. The result alone may run off the scale, as a gin would flatten all the rest.
    high = max([worth + cost for worth, cost in course] + [100 * (result >= 0)]) + 99
    low = min([worth for worth, _ in course] + [-100 * (result < 0)])
    high, low = high // 100 * 100, low // 100 * 100

    def level(tenths: int) -> int:
        return top + (bottom - top) * (high - min(max(tenths, low), high)) // (high - low)

    left, pitch = graph_columns(stage, len(course))
    for tenths, y in ((high, top), (low, bottom - font.height)):
        Text(stage, signed(tenths // 10), left - stage.px(2), y, PALE, align=RIGHT)
    Item(stage, left, top, right - left, bottom - top + 1, stage.look.shade)
    gap = max(pitch // 5, pitch - stage.px(24))
    for place, (worth, cost) in enumerate(course + [(10 * result, 0)]):
        x, last = left + place * pitch + gap // 2, place == len(course)
        for start, end, colour in ((0, worth, GOLD if last else PALE), (worth, worth + cost, ORANGE)):
            if start != end:
                y = level(max(start, end))
                Item(stage, x, y, pitch - gap, max(level(min(start, end)) - y, 1), colour)
    Item(stage, left, level(0), right - left, 1, WHITE)
