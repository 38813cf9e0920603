"""Puzzles at the real table, one after another."""

from __future__ import annotations

from gin.coach.progress import PUZZLE, STREAK, count_puzzle
from gin.coach.puzzles import AS_GOOD, cost_of, position
from gin.coach.words import about, say
from gin.save.setup import ROBOT_NAMES
from gin.ui.shell.input import KEY
from gin.ui.table.moves import REFUSED
from gin.ui.table.table import Table
from gin.ui.table.turn import HINT, PILE, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen

_SOLVED = b"\x4f\x05\x54\x0a"


def puzzle(app: App, move: int = -1) -> Screen:
    """`move` is the answer, once it has been given."""
    stage, profile = app.stage, app.director.profile
    saved, view = profile.coach, position(profile.coach[PUZZLE]).view
    table = Table(stage, app.settings, view, ROBOT_NAMES[3], 3)
    table.rival.chatty = False
    table.show()
    knocking = bool(view.knocks())
    stage.title.write(say("puzzles", "knock" if knocking else "throw"))
    if move < 0:
        move = yield from choose(app, table)
    if move < 0:
        return move in (PILE, HINT) and app.router.open(
            "pile.pile" if move == PILE else "memory.memory", view
        )
    app.router.stay(move)
    table.tell("The coach is thinking")
    advice = None
    while not advice:  # An answer stands, whatever is pressed meanwhile.
        app.input.pending = ""
        work = app.doors.advise(view, bytes(4), move, against=not knocking)
        advice = yield from app.input.think(work, table.message, "The coach is thinking")
    choices, reason = advice
    cost = cost_of(choices, move, knocking)
    app.router.stay(-1)  # Shown afresh, this is the next puzzle.
    count_puzzle(saved, cost < AS_GOOD)
    profile.save()
    app.sound(_SOLVED if cost < AS_GOOD else REFUSED)
    table.point(table.order.index(choices[0].card))
    table.tell(say("puzzles", "right" if cost < AS_GOOD else "wrong", saved[STREAK], about(cost)))
    table.panel().words.wrap(reason)
    stage.legend.write("Ⓐ Next puzzle\tⒷ Menu")
    yield from app.input.present()
    while True:
        key = yield KEY
        if key in ("a", "b", "menu"):
            return key == "a" and app.router.replace("puzzle.puzzle")
