"""The hands that a game has kept, each a way to its showdown, review and deal."""

from __future__ import annotations

from gin.coach.words import say
from gin.play.kept_hands import hands_on_the_sheet, played_through
from gin.play.replays import look_back
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import Menu
from gin.ui.widgets.words import hand_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def kept_hands(app: App) -> Screen:
    director, here = app.director, app.router.here
    if director.replay:  # Back from a hand.
        director.end_replay()
        app.router.rejoin()
    game = director.game
    sheet, hands, names = game.match.sheet, hands_on_the_sheet(game), game.setup.side_names()
    if not hands:
        return app.router.replace(app.routes.NOTICE, "Your hands", say("luck", "none"))
    rows = [hand_row(sheet, line, names) for line, _, _ in hands]
    if here.spot < 0:
        here.spot = len(rows) - 1
    begin_page(app.stage, "Your hands" if len(hands) == len(sheet) else "Your latest hands", "Ⓐ Open\tⒷ Back")
    row = yield from Menu(app.stage, here, rows).pick()
    if row < 0:
        return None
    _, opponent, packed = hands[row]
    kept = played_through(packed, game.setup.rules)
    if not kept:
        return app.router.open(app.routes.NOTICE, "Your hands", say("review", "damaged"))
    look_back(director, kept, opponent)
    return app.router.detour(app.routes.RESULT)
