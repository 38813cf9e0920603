"""The settings and the house rules. Their rows are in gin.save.options."""

from __future__ import annotations

from gin.engine.rules import Rules
from gin.save import options
from gin.ui.shell.input import way_of
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.options import Option
    from gin.save.setup import Setup
    from gin.ui.app import App, Screen


def settings(app: App) -> Screen:
    rows, here = options.settings(), app.router.here

    def explain(row: int) -> str:
        silent = rows[row].attribute == "sound" and not app.handheld.has_speaker
        return "This board has no speaker." if silent else rows[row].explanation

    begin_page(app.stage, "Settings", "◀▶ Change\tⒷ Back")
    menu = Menu(app.stage, here, _shown(rows, app.settings), explain=explain)
    while True:
        key = yield from menu.choose()
        if key == "b":
            app.handheld.journal.flush()
            return None
        if app.input.held:
            continue
        option = rows[here.spot]
        setattr(
            app.settings,
            option.attribute,
            option.turned(getattr(app.settings, option.attribute), way_of(key)),
        )
        app.director.profile.save()
        app.apply_settings()
        app.sound(b"\x48\x04")
        if app.stage.look.page != app.stage.ground:
            return app.router.stay()
        menu.rows = _shown(rows, app.settings)


def house(app: App, setup: Setup, remember: bool) -> Screen:
    rows, here, profile = options.house_rules(), app.router.here, app.director.profile

    def explain(row: int) -> str:
        return rows[row].explanation if row < len(rows) else "Go back to the rule set as it comes."

    begin_page(app.stage, "House rules", "◀▶ Change\tⒶ Enter\tⒷ Back")
    menu = Menu(app.stage, here, _shown(rows, setup.rules) + ["Reset all"], explain=explain)
    while True:
        key = yield from menu.choose()
        if key == "b":
            return None
        if app.input.held:
            continue
        typed = False
        if here.spot < len(rows):
            option = rows[here.spot]
            value, typed = getattr(setup.rules, option.attribute), key == "a" and option.step > 1
            if typed:
                del menu  # With its labels, to make room for the wheels.
                app.stage.begin()
                from gin.ui.widgets.entry import enter_number

                advice = f"Zero means {option.words.lower()}." if option.words else ""
                value = yield from enter_number(
                    app.stage, option.name, value, option.low, option.high, advice
                )
            setattr(setup.rules, option.attribute, value if typed else option.turned(value, way_of(key)))
        elif key == "a":
            setup.rules = Rules(setup.rules.name)
        if remember and setup.playable:
            profile.setup = setup.pack()
            profile.save()
        if typed:
            return app.router.stay()
        menu.rows = _shown(rows, setup.rules) + ["Reset all"]


def _shown(rows: list[Option], values: object) -> list[str]:
    return [f"{row.name}\t◀ {row.shown(getattr(values, row.attribute))} ▶" for row in rows]
