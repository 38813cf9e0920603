"""Sets a finished hand up to be played on from one of its moves.

It shows nothing. As a screen of its own it runs in an empty heap, which the new game then does not cut up.
"""

from __future__ import annotations

from gin.engine.hand import Hand
from gin.save.starting import start_replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def onward(app: App, index: int, styles: bytearray) -> Screen:
    """The scores and the players' habits are those of the time, so the coach advises as the review did."""
    game = app.director.game
    start_replay(app.director, game.setup, game.last_seats, game.last_number)
    replay = app.director.game
    rules, replay.styles[:8] = replay.setup.rules, styles
    rules.target = game.setup.rules.target
    replay.match.hand = Hand(game.last_number, rules, game.last_scores, game.last_moves[:index])
    app.router.back()
    return app.router.detour("play.play")
    yield  # A screen is a generator.
