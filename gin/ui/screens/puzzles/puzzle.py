"""Puzzles at the real table, one after another."""

from __future__ import annotations

from gin.coach.progress import Progress, save_progress
from gin.coach.puzzles import Puzzle, count_answer, judge_answer, next_puzzle
from gin.coach.words import about, say
from gin.engine.moves import DISCARD
from gin.robot.levels import EXPERT, ROBOT_NAMES
from gin.robot.style import STYLE_SIZE
from gin.ui.coaching.advice import Advice
from gin.ui.table.moves import REFUSED
from gin.ui.table.table import Table
from gin.ui.table.turn import HINT, PILE, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.shell.input import Task

_SOLVED = b"\x4f\x05\x54\x0a"


def puzzle(app: App, number: int = -1, answer: tuple[int, str, str] | None = None) -> Screen:
    """Once it is counted it is no longer the next, and so it keeps its `number` and the coach's `answer`."""
    stage, progress = app.stage, Progress(app.director.profile.coach)
    number = number if answer else next_puzzle(progress)
    posed = Puzzle(number)
    view = posed.hand.view
    table = Table(stage, app.settings, view, ROBOT_NAMES[EXPERT], EXPERT)
    table.rival.chatty = False
    table.show()
    stage.title.write(
        say("puzzles", "knock" if view.knocks() else "throw" if view.phase == DISCARD else "draw")
    )
    if stage.finger:
        stage.finger.hint_words = "Memory"
    if not answer:
        move = yield from choose(app, table, "Back")
        if move < 0:
            return move in (PILE, HINT) and app.router.open(
                app.routes.PILE if move == PILE else app.routes.CARD_MEMORY, view
            )
        answer = yield from _answer(app, table, posed, move, progress)
        app.router.stay_with(app.routes.PUZZLE, number, answer)
        table.point(table.spot_of(answer[0], 0))
        yield from app.input.present()
        yield 900
    best, words, verdict = answer
    key, _ = yield from Advice(app, table).browse(bytes(STYLE_SIZE), best, words, "Next", verdict)
    return key == "a" and app.router.replace(app.routes.PUZZLE)


def _answer(
    app: App, table: Table, posed: Puzzle, move: int, progress: Progress
) -> Task[tuple[int, str, str]]:
    """Counts the move. Returns the best one, the words on that, and the verdict for the legend."""
    table.tell("The coach is thinking")
    judged = None
    while not judged:  # An answer stands, whatever is pressed meanwhile.
        app.input.pending = ""
        judged = yield from app.input.think(judge_answer(posed, move), table.message, "The coach is thinking")
    solved, best, cost, words = judged
    count_answer(progress, solved)
    save_progress(app.director.profile, progress)
    facts = progress.streak, about(cost)
    app.sound(_SOLVED if solved else REFUSED)
    table.tell(say("puzzles", "right" if solved else "wrong", *facts))
    return best, words, say("puzzles", "solved" if solved else "cost", *facts)
