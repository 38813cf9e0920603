"""Choosing a remark for the friend."""

from __future__ import annotations

from micropython import const

from gin.ui.linking.remarks import REMARKS, next_remark
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen

_GLANCE = const(600)  # Milliseconds.


def remarks(app: App) -> Screen:
    """The table under it passes the remark on."""
    begin_page(app.stage, "Say something", "Ⓐ Say it\tⒷ Back")
    row = yield from Menu(app.stage, app.router.here, list(REMARKS)).pick()
    if row >= 0 and app.wire:
        app.wire.remark = next_remark(app.wire.remark, row)
        app.stage.title.write("You say: " + REMARKS[row])
        yield _GLANCE
    return None
