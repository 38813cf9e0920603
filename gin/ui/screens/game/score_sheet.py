"""The game's score sheet."""

from __future__ import annotations

from gin.play.game import SET
from gin.save.bookmark import SCORE_SHEET
from gin.ui.widgets.sheet import browse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def sheet(app: App, in_play: bool = False) -> Screen:
    """`in_play` if the game goes on from here, rather than back to a menu."""
    game = app.director.game
    if game.kind == SET:
        return app.router.replace(app.routes.SET_CARD, game.event.set_number, in_play)
    if in_play:
        app.director.profile.mark(SCORE_SHEET)
    if in_play and app.director.profile.news:
        return app.router.open(app.routes.TROPHY_WON)
    setup, hands = game.setup, "▶ Hands\t" * bool(game.kept_hands)
    legend = hands + "Ⓑ Back"
    if in_play:
        first, dealer = game.match.seats
        coming = "Next hand" if setup.players == 2 else f"{setup.name(dealer)} v {setup.name(first)}"
        legend = "Ⓐ " + ("Finish" if game.over else coming) + "\t" + hands + "Ⓑ Menu"
    key = yield from browse(app.stage, game.match.sheet, setup.side_names(), legend)
    if key == "right":
        return app.router.open(app.routes.KEPT_HANDS)
    if not in_play:
        return None
    if key == "b":
        return app.router.open(app.routes.PAUSE)
    return app.router.home(app.routes.FINALE if game.over else app.routes.PLAY)
