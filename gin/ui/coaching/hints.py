"""The coach in a game: the hint, and the guard that questions a costly move."""

from __future__ import annotations

from micropython import const

from gin.coach.faults import FLAG
from gin.coach.hint import advise
from gin.engine.moves import BIG_GIN, KNOCK, PASS, TAKE
from gin.play.first_game import count_choice
from gin.robot.amateur import amateur_move
from gin.ui.coaching.advice import Advice
from gin.ui.shell.input import KEY
from gin.ui.table.turn import HINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.engine.view import View
    from gin.ui.app import App
    from gin.ui.shell.input import Task
    from gin.ui.table.table import Table

THINKING = "The coach is thinking"
_COSTLY = const(30)  # Tenths of a point, from which the guard speaks.


def consult(app: App, table: Table, move: int) -> Task[int]:
    """`move` is HINT, or one for the guard. Returns the move to make, or HINT to choose again."""
    game, view = app.director.game, table.view
    style = their_style(app, view)
    app.stage.legend.write(" \tⒷ Back")
    # A pick-up that even a casual player would not make melds nothing, and is questioned at any cost.
    least = -1 if move == HINT else 0 if move == TAKE != amateur_move(view, False, -1) else _COSTLY
    work = advise(view, style, move, least)
    answer = yield from app.input.think(work, table.message, THINKING)
    app.input.pending = ""
    table.tell()
    if not answer:
        return HINT
    app.director.note_help()  # Even the guard's silence tells something.
    best, cost, words = answer
    if move != HINT:
        questioned = move != best and cost >= least
        if game.guided:
            count_choice(game.guided, view, cost < FLAG, questioned)
        return (yield from _guard(app, table, move, words)) if questioned else move
    yield from _hint(app, table, style, best, words)
    return HINT


def their_style(app: App, view: View) -> Sequence[int]:
    game = app.director.game
    return game.styles[game.match.seats[1 - view.seat]]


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
