"""The score pad: a score sheet for a game with real cards, and its menu."""

from __future__ import annotations

from gin.engine.sheet import NOBODY
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from gin.save.bookmark import SCORE_PAD
from gin.score_pad.pad import Pad
from gin.ui.draw.icons import ARRANGE_ICON, HOME_ICON, RULES_ICON, SHEET_ICON
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu, ask
from gin.ui.widgets.sheet import browse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def pad(app: App) -> Screen:
    profile = app.director.profile
    if not profile.pad_setup:
        setup = Setup(profile.setup)
        setup.levels = [PERSON] * 4
        return app.router.replace(app.routes.SETUP, setup, pad=True)
    if profile.crowded:
        return app.router.open(app.routes.CROWDED_SAVE)
    profile.mark(SCORE_PAD)
    kept = Pad(profile)
    names, winner = kept.setup.side_names(), kept.sheet.winner
    first = (
        names[winner] + " won!" if winner != NOBODY else "The sheet is full" if kept.full else "Ⓐ Add a hand"
    )
    key = yield from browse(app.stage, kept.sheet, names, first + "\tⒷ Undo, more")
    adding = key == "a" and winner == NOBODY and not kept.full
    return app.router.open(app.routes.PAD_HAND if adding else app.routes.PAD_MENU)


def pad_menu(app: App) -> Screen:
    router, kept = app.router, Pad(app.director.profile)
    hands = len(kept.sheet)
    begin_page(app.stage, "Score pad", CHOOSE)
    rows = ["Leave the pad", "Rules in force", "New sheet"] + ([f"Undo hand {hands}"] if hands else [])
    icons = (HOME_ICON, RULES_ICON, SHEET_ICON, ARRANGE_ICON)
    row = yield from Menu(app.stage, router.here, rows, icons=icons).pick()
    if row == 0:
        return router.home(app.routes.TITLE)
    if row == 1:
        return router.open(app.routes.RULES_IN_FORCE, kept.setup)
    if row == 2:
        question = "This game is not over. Starting a new sheet will wipe it."
        unfinished = hands and kept.sheet.winner == NOBODY
        if unfinished and not (yield from ask(app.stage, "New sheet", question, "Keep it", "New sheet")):
            return router.stay()
        router.back()
        return router.replace(app.routes.SETUP, kept.setup, pad=True)
    if row == 3:
        question = f"Rub out hand {hands}?"
        if not (yield from ask(app.stage, "Undo", question, "Keep it", "Rub it out")):
            return router.stay()
        kept.undo()
    return None
