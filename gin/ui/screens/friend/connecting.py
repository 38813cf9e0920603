"""Opens the link, for the screen that is under this one."""

from __future__ import annotations

from gin.link.standing import standing_of
from gin.link.wire import Wire
from gin.loader import load
from handheld import SetupError
from handheld.port import open_port

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def link_up(app: App) -> Screen:
    yield from ()
    try:
        port = open_port(app.handheld)
    except SetupError as error:
        return app.router.replace(app.routes.LINK_TROUBLE, str(error))
    app.wire = wire = load(Wire, beside=True, lasting=True)(port, app.input.now)
    wire.saying = standing_of(app.director.profile)
    return None
