"""The targets of a review: its turns, on the line under the cards and in the graph."""

from __future__ import annotations

from gin.ui.coaching.graph import graph_columns
from gin.ui.touch.rows import title_targets
from gin.ui.touch.target import POINT, Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage


def offer_turns(stage: Stage, count: int, foot: int, graph: bool) -> None:
    """`foot` is where the line of the `count` turns lies."""
    assert stage.finger
    targets = [Target("◀ Turns", "left", swipe="right"), Target("Turns ▶", "right", swipe="left")]
    reach = max(stage.finger.row // 2, stage.px(4))
    for turn in range(count + 1):
        left, right = stage.width * (2 * turn - 1) // (2 * count), stage.width * (2 * turn + 1) // (2 * count)
        targets.append(Target("", POINT, (left, foot - reach, right, foot + reach), turn))
    left, pitch = graph_columns(stage, count)
    for turn in range(count * graph):
        box = left + turn * pitch, stage.top, left + (turn + 1) * pitch, foot - reach
        targets.append(Target(f"Turn {turn + 1}", POINT, box, turn))
    stage.finger.offer(targets + title_targets(stage, "Turns"), "◀▶")
