"""Puzzles at the real table, one after another."""

from __future__ import annotations

from gin.coach.puzzles import Puzzle, judge_answer, keep_answer, puzzle_due
from gin.coach.words import about, say
from gin.engine.moves import DISCARD
from gin.robot.levels import EXPERT, PERSON, ROBOT_NAMES
from gin.ui.coaching.advice import Advice
from gin.ui.table.moves import REFUSED
from gin.ui.table.table import Table
from gin.ui.table.turn import HINT, PILE, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen

_SOLVED = b"\x4f\x05\x54\x0a"


def puzzle(app: App, which: int | bytes = -1, answer: tuple[int, str, str] | None = None) -> Screen:
    """Once it is counted it is no longer due, and so it keeps `which` it is and the coach's `answer`."""
    stage = app.stage
    which = which if answer else puzzle_due(app.director.profile)
    posed = Puzzle(which)
    view = posed.hand.view
    name, level = ("Rival", PERSON) if posed.own else (ROBOT_NAMES[EXPERT], EXPERT)
    table = Table(stage, app.settings, view, name, level)
    table.rival.chatty = False
    table.show()
    stage.title.write(_heading(posed))
    if stage.finger:
        stage.finger.hint_words = "Memory"
    if not answer:
        move = yield from choose(app, table, "Back")
        if move < 0:
            return move in (PILE, HINT) and app.router.open(
                app.routes.PILE if move == PILE else app.routes.CARD_MEMORY, view
            )
        table.tell("The coach is thinking")
        judged = None
        while not judged:  # An answer stands, whatever is pressed meanwhile.
            app.input.pending = ""
            work = judge_answer(posed, move)
            judged = yield from app.input.think(work, table.message, "The coach is thinking")
        solved, move, cost, words = judged
        facts = keep_answer(app.director.profile, which, solved), about(cost)
        answer = move, words, say("puzzles", "solved" if solved else "cost", *facts)
        app.router.stay_with(app.routes.PUZZLE, which, answer)
        app.sound(_SOLVED if solved else REFUSED)
        table.tell(say("puzzles", "right" if solved else "wrong", *facts))
        table.point(table.spot_of(move, 0))
        yield from app.input.present()
        yield 900
    move, words, verdict = answer
    key, _ = yield from Advice(app, table).browse(posed.style, move, words, "Next", verdict)
    return key == "a" and app.router.replace(app.routes.PUZZLE)


def _heading(posed: Puzzle) -> str:
    """The question, or for one of the player's own the score, which may change the answer."""
    view = posed.hand.view
    if posed.own:
        target = view.rules.target
        return say("puzzles", "own_game" if target else "own_hand", view.scores[0], view.scores[1], target)
    return say("puzzles", "knock" if view.knocks() else "throw" if view.phase == DISCARD else "draw")
