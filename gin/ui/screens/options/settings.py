"""The menu of settings."""

from __future__ import annotations

from gin.career.trophies import earned
from gin.options.settings import setting_rows
from gin.ui.shell.input import way_of
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def settings(app: App) -> Screen:
    here, options = app.router.here, list(setting_rows())

    def explain(row: int) -> str:
        option = options[row]
        silent = option.attribute == "sound" and not app.handheld.has_speaker
        return "This board has no speaker." if silent else option.explanation

    begin_page(app.stage, "Settings", "◀▶ Change\tⒷ Back")
    menu = Menu(app.stage, here, [row.line(app.settings) for row in options], explain=explain)
    while True:
        key = yield from menu.choose()
        if key == "b":
            return None
        if app.input.held:
            continue
        option = options[here.spot]
        value = option.turned(getattr(app.settings, option.attribute), way_of(key))
        while not earned(app.director.profile, option.attribute, value):
            value = option.turned(value, way_of(key))
        setattr(app.settings, option.attribute, value)
        app.director.profile.save()
        app.apply_settings()
        app.sound(b"\x48\x04")
        if app.stage.look.page != app.stage.ground:
            return app.router.stay()
        menu.rows = [row.line(app.settings) for row in options]
