"""Which cards the screen is about, as a link names them."""

from __future__ import annotations

from gin.duplicate.codes import code_of
from gin.play.game import SET
from gin.ui.routes import Routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App

_AFTER_A_HAND = (Routes.RESULT, Routes.REVIEW, Routes.BOTH_SEATS)


def link_of(app: App) -> list[str]:
    """Such as ["set", "DCYD"] or ["deal", "7"], or else empty. A menu has the link of what lies under it.

    A deal's number gives away every card, so a hand in play has one only if it is a replay.
    """
    director = app.director
    for visit in reversed(app.router.stack):
        route = visit.route
        if route == Routes.SET_CARD:
            return ["set", code_of(visit.given[0])]
        if route == Routes.PLAY or route == Routes.DEAL or route in _AFTER_A_HAND:
            game = director.game
            if game.kind == SET and route != Routes.DEAL:
                return ["set", code_of(game.event.set_number)]
            if route != Routes.PLAY:
                return ["deal", str(game.last_number)]
            return ["deal", str(game.match.hand.number)] if director.replay and not game.guided else []
    return []
