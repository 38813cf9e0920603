"""The coach in a game: the hint, and the guard that questions a costly move."""

from __future__ import annotations

from micropython import const

from gin.coach.faults import FLAG
from gin.coach.hint import advise
from gin.engine.moves import BIG_GIN, KNOCK, PASS
from gin.play.first_game import count_choice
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


def consult(app: App, table: Table, move: int) -> Task[int]:
    """`move` is HINT, or one for the guard. Returns the move to make, or HINT to choose again."""
    game = app.director.game
    style = game.styles[game.match.seats[1 - table.view.seat]]
    app.stage.legend.write(" \tⒷ Back")
    work = advise(table.view, style) if move == HINT else advise(table.view, style, move, _COSTLY)
    answer = yield from app.input.think(work, table.message, "The coach is thinking")
    app.input.pending = ""
    table.tell()
    if not answer:
        return HINT
    app.director.note_help()  # Even the guard's silence tells something.
    best, cost, words = answer
    if move != HINT:
        if game.guided:
            count_choice(game.guided, table.view, cost < FLAG, bool(words))
        return (yield from _guard(app, table, move, words)) if words else move
    yield from _hint(app, table, style, best, words)
    return HINT


def _hint(app: App, table: Table, style: Sequence[int], best: int, words: str) -> Task[None]:
    advice = Advice(app, table)
    key, move = yield from advice.browse(style, best, words, "Play", "Ⓑ Close")
    advice.remove()
    if key == "a" and (KNOCK <= move < PASS or move == BIG_GIN):
        key = "up"  # At the table, A would offer a plain throw.
    app.input.pending = "" if key in ("b", "hint") else key


def _guard(app: App, table: Table, move: int, words: str) -> Task[int]:
    """The move has not been made, so no hidden card has been shown."""
    advice = Advice(app, table)
    advice.show(move, "Sure? " + words)
    app.stage.legend.write("Ⓐ Do it\tⒷ Choose again")
    yield from app.input.present()
    key = yield KEY
    advice.remove()
    app.input.pending = "" if key in ("a", "b") else key
    return move if key == "a" else HINT
