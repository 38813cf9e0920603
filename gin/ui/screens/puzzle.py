"""Puzzles at the real table, one after another."""

from __future__ import annotations

from gin.coach.hint import advise
from gin.coach.progress import STREAK
from gin.coach.puzzles import AS_GOOD, count_answer, next_puzzle, position, tempting
from gin.coach.words import about, say
from gin.engine.moves import DISCARD, KNOCK
from gin.robot.levels import ROBOT_NAMES
from gin.ui.coaching.advice import Advice
from gin.ui.table.moves import REFUSED
from gin.ui.table.table import Table
from gin.ui.table.turn import HINT, PILE, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.shell.input import Task

_SOLVED = b"\x4f\x05\x54\x0a"


def puzzle(app: App) -> Screen:
    stage, number = app.stage, next_puzzle(app.director.profile.coach)
    hand, answer = position(number)
    view = hand.view
    table = Table(stage, app.settings, view, ROBOT_NAMES[3], 3)
    table.rival.chatty = False
    table.show()
    stage.title.write(
        say("puzzles", "knock" if view.knocks() else "throw" if view.phase == DISCARD else "draw")
    )
    move = yield from choose(app, table, "Back")
    if move < 0:
        return move in (PILE, HINT) and app.router.open(
            "pile.pile" if move == PILE else "memory.memory", view
        )
    best, words, verdict = yield from _judge(app, table, move, answer, tempting(number))
    key, _ = yield from Advice(app, table).browse(bytes(4), best, words, "Next", verdict)
    return key == "a" and app.router.replace("puzzle.puzzle")


def _judge(app: App, table: Table, move: int, answer: int, other: int) -> Task[tuple[int, str, str]]:
    """Counts the move. Returns the best one, the words on that, and the verdict for the legend."""
    profile, view = app.director.profile, table.view
    table.tell("The coach is thinking")
    advice = None
    while not advice:  # An answer stands, whatever is pressed meanwhile.
        app.input.pending = ""
        work = advise(view, bytes(4), other if move == answer else move)
        advice = yield from app.input.think(work, table.message, "The coach is thinking")
    best, cost, words = advice
    # Where the question is whether to knock, the card that is thrown does not count.
    solved = (move >= KNOCK) == (best >= KNOCK) if view.knocks() else move == answer or cost < AS_GOOD
    count_answer(profile.coach, solved)
    profile.save()
    facts = profile.coach[STREAK], about(cost)
    app.sound(_SOLVED if solved else REFUSED)
    table.point(table.spot_of(best, 0))
    table.tell(say("puzzles", "right" if solved else "wrong", *facts))
    yield from app.input.present()
    yield 900
    return best, words, say("puzzles", "solved" if solved else "cost", *facts)
