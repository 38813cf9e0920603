"""The score pad: the sheet of the game that is being played with real cards."""

from __future__ import annotations

from gin.engine.sheet import NOBODY
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from gin.save.bookmark import SCORE_PAD
from gin.score_pad.evening import evening_of
from gin.score_pad.seating import seats_due
from gin.ui.widgets.sheet import browse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def pad(app: App) -> Screen:
    profile, stage = app.director.profile, app.stage
    if not profile.pad_setup:
        setup = Setup(profile.setup)
        setup.levels = [PERSON] * 4
        return app.router.replace(app.routes.SETUP, setup, pad=True)
    if profile.crowded:
        return app.router.open(app.routes.CROWDED_SAVE)
    profile.mark(SCORE_PAD)
    evening = evening_of(profile)
    sheet, names = evening.sheet(), evening.setup.side_names()
    (first, dealer), over = seats_due(evening, sheet), sheet.winner != NOBODY
    title = names[sheet.winner] + " won!" if over else names[dealer] + " to deal"
    numbered = f"Game {len(evening.games)}: {title}"
    if stage.font.width(numbered + "  ▲  ▼") <= stage.title.right - stage.title.left:
        title = numbered
    note = names[3 - first - dealer] + " sits out" if sheet.sides == 3 and not over else ""
    verb = "Ⓐ The evening" if over else "The pad is full" if evening.full else "Ⓐ Add a hand"
    key = yield from browse(stage, sheet, names, verb + "\tⒷ Undo, more", title, note)
    if key == "a" and over:
        return app.router.open(app.routes.EVENING)
    return app.router.open(app.routes.PAD_HAND if key == "a" and not evening.full else app.routes.PAD_MENU)
