"""The rules in force, in words."""

from __future__ import annotations

from gin.options.rulebook import sections_for
from gin.ui.widgets.pages import show_pages
from gin.ui.widgets.words import rules_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.setup import Setup
    from gin.ui.app import App, Screen


def rules(app: App, setup: Setup | None = None) -> Screen:
    setup = setup or app.director.game.setup
    yield from show_pages(app.stage, rules_name(setup.rules) + " rules", sections_for(setup))
    return None
