"""Keeps the coach from a player who has a rated game to finish."""

from __future__ import annotations

from gin.coach.words import say
from gin.play.asking import count_as_helped
from gin.ui.widgets.menu import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def ask_fairly(app: App) -> Screen:
    if not (yield from ask(app.stage, "Not now", say("position", "rated"), "Go back", "Count it as helped")):
        return None
    count_as_helped(app.director.profile)
    return app.router.replace(app.routes.ASK_COACH)
