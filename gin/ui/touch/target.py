"""Something that can be touched. Touching it moves the cursor there and presses a key."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gin.ui.draw.items import Item
    from gin.ui.touch.carrying import Carried
    from handheld.finger import Point

    Box = tuple[int, int, int, int]  # Left, top, right and bottom.

POINT = "point"  # The key of a target that only moves the cursor.
NOWHERE = (0, 0, 0, 0)


class Target:
    """One that lies NOWHERE is an action that the legend lacks, and gets a button where there are buttons.

    One without a name only widens another. A swipe toward `swipe`, anywhere on the screen, works it too.
    """

    def __init__(self, name: str, key: str, box: Box = NOWHERE, spot: int = -1, swipe: str = "") -> None:
        self.name, self.key, self.box, self.spot, self.swipe = name, key, box, spot, swipe
        self.pick_up: Callable[[Target, Point], Carried] | None = None  # For a card that can be dragged.

    @property
    def middle(self) -> Point:
        left, top, right, bottom = self.box
        return (left + right) // 2, (top + bottom) // 2

    def holds(self, point: Point) -> bool:
        left, top, right, bottom = self.box
        return left <= point[0] < right and top <= point[1] < bottom


def box_of(item: Item, margin: int = 0) -> Box:
    return item.left - margin, item.top - margin, item.right + margin, item.bottom + margin
