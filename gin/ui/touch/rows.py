"""The targets of rows, and of the arrows round a value."""

from __future__ import annotations

from gin.ui.touch.target import POINT, Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from gin.ui.draw.text import Text
    from gin.ui.touch.target import Box
    from gin.ui.widgets.menu import Menu


def menu_targets(menu: Menu) -> list[Target]:
    """The rows that show, and the ways to the other pages."""
    stage, first, targets = menu.lines[0].stage, menu.page * menu.per_page, []
    assert stage.finger
    left, right = menu.x - stage.px(2), menu.x + menu.width + stage.px(2)
    for row, line in enumerate(menu.lines):
        top = menu.y + row * menu.pitch
        targets += row_targets(line, (left, top, right, top + menu.pitch), first + row)
    later = first + menu.per_page < len(menu.rows)
    onward = Target("Next page", POINT, spot=(first + menu.per_page) * later, swipe="up")
    back = Target("Previous", POINT, spot=first - menu.per_page, swipe="down")
    if stage.finger.tip:
        return targets + [back] * bool(first) + [onward] * later
    top = menu.y + menu.per_page * menu.pitch
    if first or later:  # The line that tells of more.
        onward.name = f"{len(menu.rows) - first - menu.per_page if later else first} more"
        onward.box = left, top, right, top + stage.font.pitch
        targets.append(onward)
    return targets


def row_targets(line: Text, box: Box, spot: int, key: str = "a") -> list[Target]:
    """A row is named by its words before any tab. A value at its end may stand between ◀ and ▶."""
    stage, (left, top, right, bottom) = line.stage, box
    assert stage.finger
    name, _, value = line.text.partition("\t")
    if not value.startswith("◀"):
        return [Target(name, key, box, spot)]
    reach, start = max(stage.finger.tip, stage.px(12)), line.right - stage.font.width(value)
    # Round a short value the arrows' targets would meet, so the left one gives way.
    end = min(start + (stage.font.width("◀") + reach) // 2, right - reach)
    return [
        Target(name, key, (left, top, end - reach, bottom), spot),
        Target("◀ " + name, "left", (end - reach, top, end, bottom), spot),
        Target(name + " ▶", "right", (right - reach, top, right, bottom), spot),
        Target("", key, box, spot),
    ]


def arrow_targets(name: str, box: Box) -> list[Target]:
    """The halves of something that ◀ and ▶ change."""
    left, top, right, bottom = box
    middle = (left + right) // 2
    return [
        Target("◀ " + name, "left", (left, top, middle, bottom)),
        Target(name + " ▶", "right", (middle, top, right, bottom)),
    ]


def title_targets(stage: Stage, name: str = "") -> list[Target]:
    """Those of a title that stands between ◀ and ▶."""
    words = stage.title.text
    if not words.startswith("◀"):
        return []
    width = stage.font.width(words[: words.index("▶") + 1])
    targets = arrow_targets(name, (0, 0, width + 2 * stage.title.left, stage.top))
    for target in [] if name else targets:
        target.name = ""
    return targets
