"""The menu of house rules."""

from __future__ import annotations

from gin.engine.rules import Rules
from gin.options.house_rules import house_rules
from gin.play.setup import keep_for_next_game
from gin.ui.shell.input import way_of
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.entry import enter_number
from gin.ui.widgets.menu import Menu, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.setup import Setup
    from gin.ui.app import App, Screen

_CLASH = (
    "A deal of eleven has no upcard, so the upcard cannot set the knock limit or double the hand."
    "\n\nTurn the other rule off first."
)


def house(app: App, setup: Setup, remember: bool) -> Screen:
    here, profile, options = app.router.here, app.director.profile, list(house_rules())
    reset_row = len(options)

    def explain(row: int) -> str:
        if row == reset_row:
            return "Go back to the rule set as it comes."
        return options[row].explanation

    begin_page(app.stage, "House rules", "◀▶ Change\tⒶ Enter\tⒷ Back")
    menu = Menu(app.stage, here, [row.line(setup.rules) for row in options] + ["Reset all"], explain=explain)
    while True:
        key = yield from menu.choose()
        if key == "b":
            return None
        if app.input.held:
            continue
        typed = asked = False
        if here.spot < reset_row:
            option = options[here.spot]
            value, typed = getattr(setup.rules, option.attribute), key == "a" and option.step > 1
            if typed:
                advice = f"Zero means {option.words.lower()}." if option.words else ""
                value = yield from enter_number(
                    app.stage, option.name, value, option.low, option.high, advice
                )
            setattr(setup.rules, option.attribute, value if typed else option.turned(value, way_of(key)))
            if setup.rules.eleven_cards and setup.rules.reads_upcard:
                setattr(setup.rules, option.attribute, value)
                return app.router.open(app.routes.NOTICE, option.name, _CLASH)
        elif key == "a" and setup.rules.changed:
            asked = True
            if (
                yield from ask(app.stage, "Reset all", "Drop all your house rules?", "Keep them", "Drop them")
            ):
                setup.rules = Rules(setup.rules.name)
        if remember:
            keep_for_next_game(profile, setup)
        if typed or asked:
            return app.router.stay()
        menu.rows = [row.line(setup.rules) for row in options] + ["Reset all"]
