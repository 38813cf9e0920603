"""Grades a finished hand turn by turn. It needs no `Review`, so a small heap need not hold both."""

from __future__ import annotations

from gin.coach.grade import grade
from gin.engine.hand import Hand
from gin.engine.moves import DISCARD, STOCK, TAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from gin.coach.review import Grades
    from gin.engine.rules import Rules

    # What `Hand` deals from, the moves, and by seat whether to grade it and how its player was known.
    Played = tuple[tuple[int, Rules, tuple[int, int]], bytes, Sequence[bool], Sequence[bytearray]]


def grade_turns(played: Played, grades: Grades) -> Generator[None, None, None]:
    """Grades the turns that `grades` lacks, in order, and yields after adding each."""
    deal, moves, judged, styles = played
    hand = Hand(*deal)
    graded: list[tuple[int, int, int, int, int]] = []
    turn = 0
    for index, move in enumerate(moves):
        view = hand.view
        forced = view.phase != DISCARD and view.refusal(TAKE)
        if turn >= len(grades) and judged[view.seat] and not forced:
            graded.append((index,) + (yield from grade(view, move, styles[1 - view.seat])))
        hand.play(move)
        if move not in (STOCK, TAKE):
            if turn >= len(grades):
                grades.append(graded)
                yield
            graded, turn = [], turn + 1
