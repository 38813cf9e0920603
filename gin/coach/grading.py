"""Grades a finished hand's moves, turn by turn."""

from __future__ import annotations

from array import array

from gin.coach.faults import grade
from gin.engine.hand import Hand
from gin.engine.moves import DISCARD, STOCK, TAKE
from gin.robot.choose import weigh

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from gin.coach.review import Grades
    from gin.engine.rules import Rules

    # What `Hand` deals from, the moves, and by seat whether to grade it and how its player was known.
    Played = tuple[tuple[int, Rules, tuple[int, int]], bytes, Sequence[bool], Sequence[bytearray]]


def grade_turns(played: Played, grades: Grades) -> Generator[None, None, Grades]:
    """Adds the turns that `grades` lacks, in order. It yields while it works, and after each turn."""
    deal, moves, judged, styles = played
    hand = Hand(*deal)
    graded: list[int] = []
    turn = 0
    for index, move in enumerate(moves):
        view = hand.view
        forced = view.phase != DISCARD and view.refusal(TAKE)
        if turn >= grades[0] and judged[view.seat] and not forced:
            choices = yield from weigh(view, styles[1 - view.seat], move)
            best, worth = choices[0], max([choice.worth for choice in choices if choice.move == move])
            cost, fault = grade(view, move, best.move, best.worth - worth)
            graded += [turn, index, cost, best.move, fault, worth]
        hand.play(move)
        if move not in (STOCK, TAKE):
            turn += 1
            if turn > grades[0]:
                grades.extend(array("h", graded))
                grades[0], graded = turn, []
                yield
    return grades
