"""Asks before a match or a set takes the place of an unfinished one."""

from __future__ import annotations

from gin.ui.seating import sit_down_to_match, sit_down_to_set
from gin.ui.widgets.menu import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def other_match(app: App, name: str, club: int, level: int) -> Screen:
    question = f"Give up your match against {name}? It counts as a loss."
    agreed = yield from ask(app.stage, "New match", question, "Keep it", "Resign")
    return agreed and sit_down_to_match(app, club, level)


def other_set(app: App, code: str, number: int) -> Screen:
    agreed = yield from ask(
        app.stage, "New set", f"Set {code} is unfinished. Give it up?", "Keep it", "Resign"
    )
    return agreed and sit_down_to_set(app, number)
