"""The targets that turn the pages of a text, and of the score sheet."""

from __future__ import annotations

from gin.ui.touch.rows import title_targets
from gin.ui.touch.target import NOWHERE, Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage


def offer_pages(stage: Stage, page: int) -> None:
    """The title's arrows, if it has any. A finger goes on by the legend's Next, and gets a button back."""
    finger = stage.finger
    assert finger
    targets = title_targets(stage, "" if finger.tip else "Page")
    for target, swipe in zip(targets, ("right", "left")):
        target.swipe = swipe
    finger.offer(targets + [Target("◀ Page", "left")] * bool(page))


def offer_hands(stage: Stage) -> None:
    """For each arrow in a score sheet's title: that arrow under a mouse, and a button under a finger."""
    finger, title, targets = stage.finger, stage.title, []
    assert finger
    for sign, name, key, swipe in (("▲", "▲ Earlier", "up", "down"), ("▼", "Later ▼", "down", "up")):
        if sign in title.text:
            left = title.left + stage.font.width(title.text[: title.text.index(sign)]) - stage.px(2)
            box = left, 0, left + stage.font.width(sign) + 2 * stage.px(2), stage.top
            targets.append(Target(name, key, NOWHERE if finger.tip else box, swipe=swipe))
    finger.offer(targets)
