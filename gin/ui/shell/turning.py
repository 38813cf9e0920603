"""A screen that changes its size while the game runs, as a phone's does when it is turned."""

from __future__ import annotations

from gin.ui.draw.stage import Stage
from gin.ui.touch.gestures import Gestures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App


def lay_out_again(app: App) -> None:
    """For the handheld's new canvas and finger. A new loop then runs the screen on top from its start.

    A question or a keypad that was open comes back, by the key that opened it.
    """
    before, finger = app.stage.finger, app.handheld.buttons.finger
    assert before and finger
    draft = before.draft
    app.stage.begin()
    app.stage = Stage(app.handheld)
    app.stage.finger = app.input.finger = after = Gestures(app, finger)
    app.apply_settings()
    if draft is not None:
        app.input.pending, after.earlier_draft, after.in_use = before.opener, draft, before.in_use
