"""The showdown of the hand just finished."""

from __future__ import annotations

from gin.engine.outcome import Outcome
from gin.play.settling import settle_hand
from gin.save.bookmark import SHOWDOWN
from gin.ui.shell.input import KEY
from gin.ui.table.showdown import Showdown

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def result(app: App, in_play: bool = False) -> Screen:
    """`in_play` if the hand is to be scored, and the game goes on from here rather than back to a menu."""
    director, router = app.director, app.router
    game, fresh = director.game, in_play and router.here.spot < 0
    hand = game.match.hand if fresh else game.last_hand()
    if fresh:
        settle_hand(director)
    elif in_play and not director.replay:
        director.profile.mark(SHOWDOWN)
    outcome = Outcome(hand)
    players = game.last_seats[outcome.last_seat], game.last_seats[1 - outcome.last_seat]
    names, levels = (
        [game.setup.name(player) for player in players],
        [game.setup.levels[player] for player in players],
    )
    app.input.skipping, router.here.spot = not fresh, 0  # Coming back shows the end at once.
    if app.input.animating:
        app.stage.legend.write("Ⓐ Skip")
    yield from Showdown(app, hand, outcome, names, levels).play()
    app.stage.legend.write("Ⓐ Next\t▲ Review\t▼ Deal\tⒷ Menu" if in_play else "▲ Review\t▼ Deal\tⒷ Back")
    yield from app.input.present()
    while True:
        key = yield KEY
        if key in ("up", "hint"):
            return router.open(app.routes.REVIEW, outcome.points_for(0))
        if key == "down":
            return router.open(app.routes.DEAL)
        if key in ("b", "menu"):
            return in_play and router.open(app.routes.PAUSE, showdown_under=True)
        if key == "a" and in_play and game.first_try is not None:
            return router.replace(app.routes.BOTH_SEATS)
        if key == "a" and in_play and director.replay:
            director.end_replay()
            return router.rejoin()
        if key == "a":
            return in_play and router.replace(app.routes.SCORE_SHEET, in_play=True)
