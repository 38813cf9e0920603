"""The coach in a game: the hint, and the guard that questions a costly move."""

from __future__ import annotations

from micropython import const

from gin.coach.hint import advise
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, PASS, TAKE
from gin.play.game import AFTER_A_SCORE, FROM_THE_START
from gin.ui.coaching.advice import Advice
from gin.ui.shell.input import KEY
from gin.ui.table.turn import HINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.ui.app import App
    from gin.ui.shell.input import Task
    from gin.ui.table.table import Table

_COSTLY = const(30)  # Tenths of a point, from which the guard speaks.
_SOUND = const(15)  # Tenths of a point. A move that costs less is not flagged in a review.


def consult(app: App, table: Table, move: int) -> Task[int]:
    """`move` is HINT, or one for the guard. Returns the move to make, or HINT to choose again."""
    game = app.director.game
    style = game.style(game.match.seats[1 - table.view.seat])
    app.stage.legend.write(" \tⒷ Back")
    work = advise(table.view, style) if move == HINT else advise(table.view, style, move, _COSTLY)
    answer = yield from app.input.think(work, table.message, "The coach is thinking")
    app.input.pending = ""
    table.tell()
    if not answer:
        return HINT
    # Even the guard's silence tells something.
    if not (game.helped or app.director.replay):
        game.helped = AFTER_A_SCORE if len(game.match.sheet) else FROM_THE_START
        app.director.profile.save()
    if move != HINT:
        return (yield from _guard(app, table, move, answer))
    yield from _hint(app, table, style, answer[0], answer[2])
    return HINT


def _hint(app: App, table: Table, style: Sequence[int], best: int, words: str) -> Task[None]:
    advice = Advice(app, table)
    key, move = yield from advice.browse(style, best, words, "Play", "Ⓑ Close")
    advice.remove()
    if key == "a" and (KNOCK <= move < PASS or move == BIG_GIN):
        key = "up"  # At the table, A would offer a plain throw.
    app.input.pending = "" if key in ("b", "hint") else key


def _guard(app: App, table: Table, move: int, answer: tuple[int, int, str]) -> Task[int]:
    """The move has not been made, so no hidden card has been shown."""
    right, view = app.director.game.guided, table.view
    if right and (view.phase == DISCARD or not view.refusal(TAKE)):
        kind = 1 + bool(view.knocks()) if view.phase == DISCARD else 0
        right[kind] = max(right[kind] - 1, 0) if answer[2] else min(right[kind] + (answer[1] < _SOUND), 9)
    if not answer[2]:
        return move
    advice = Advice(app, table)
    advice.show(move, "Sure? " + answer[2])
    app.stage.legend.write("Ⓐ Do it\tⒷ Choose again")
    yield from app.input.present()
    key = yield KEY
    advice.remove()
    app.input.pending = "" if key in ("a", "b") else key
    return move if key == "a" else HINT
