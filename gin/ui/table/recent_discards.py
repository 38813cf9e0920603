"""The latest discards under the top one, which a wide screen shows beside the pile."""

from __future__ import annotations

from micropython import const

from gin.ui.draw.cards import NOTHING, Fan, Pack
from gin.ui.draw.colours import PALE
from gin.ui.draw.text import Text
from gin.ui.table.public_moves import throwers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View
    from gin.ui.draw.stage import Stage

_SHOWN = const(5)


class RecentDiscards:
    """The newest lies nearest the pile. Theirs are in the far row, and the player's own in the near one."""

    def __init__(self, stage: Stage, x: int, y: int, height: int) -> None:
        minis = Pack(stage, True)
        self.rows, self._arrows = [], []
        for top, arrow in ((y + 2, "▲"), (y + height - minis.height - 2, "▼")):
            self._arrows.append(
                Text(stage, arrow, x, top + (minis.height - stage.font.height) // 2 + 1, PALE)
            )
            self.rows.append(Fan(stage, minis, _SHOWN, x + stage.px(8), top, minis.width + 1))

    def show(self, view: View, top: int) -> None:
        seats, places = throwers(view), range(top - 1, max(top - 1 - _SHOWN, -1), -1)
        for own, row in enumerate(self.rows):
            row.show(
                [view.pile[place] if (seats[place] == view.seat) == own else NOTHING for place in places]
            )
            self._arrows[own].hide(not places)
