"""The rules in force, in words."""

from __future__ import annotations

from gin.ui.widgets.pages import read
from gin.ui.widgets.words import rules_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.setup import Setup
    from gin.ui.app import App, Screen


def rules(app: App, setup: Setup | None = None, sections: list[str] | None = None) -> Screen:
    """It comes twice: first to word the `sections`, and then, with the code for that gone, to show them."""
    setup = setup or app.director.game.setup
    if not sections:
        from gin.save.rulebook import sections_for

        return app.router.stay(setup, sections_for(setup))
    yield from read(app.stage, rules_name(setup.rules) + " rules", sections)
    return None
