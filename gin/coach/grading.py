"""Grades a finished hand's moves, turn by turn."""

from __future__ import annotations

from array import array

from micropython import const

from gin.coach.faults import cost_and_fault
from gin.engine.hand import Hand
from gin.engine.moves import DISCARD, STOCK, TAKE
from gin.robot.choose import weigh
from gin.robot.style import STYLE_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    from gin.engine.rules import Rules
    from gin.engine.view import View

    # How many turns are graded, and then the numbers of a `Mark` for each graded move. Being only numbers,
    # it can be kept while another screen is open.
    Grades = array[int]

_IN_A_MARK = const(6)


class Played:
    """A hand to grade. For each seat, `judged` says whether to grade it, and `styles` how it was known."""

    def __init__(
        self,
        number: int,
        rules: Rules,
        scores: tuple[int, int],
        moves: bytes,
        judged: Sequence[bool],
        styles: Sequence[bytearray],
    ) -> None:
        self._deal = number, rules, scores
        self.moves = moves
        self.judged = judged
        self.styles = styles

    def hand_at(self, index: int) -> Hand:
        """As it stood before the move at this index."""
        number, rules, scores = self._deal
        return Hand(number, rules, scores, self.moves[:index])


class Mark:
    """The move at `index` cost `cost` beside the `better` one, and left `worth` to expect, both in tenths.

    `fault` is one of gin.coach.faults, or -1 if the move is sound.
    """

    def __init__(self, numbers: Sequence[int]) -> None:
        self.turn, self.index, self.cost, self.better, self.fault, self.worth = numbers


def played_by(hand: Hand, judged: Sequence[bool]) -> Played:
    """As between strangers, for a hand of which it is not known what each had seen of the other."""
    view, styles = hand.views[0], [bytearray(STYLE_SIZE), bytearray(STYLE_SIZE)]
    return Played(hand.number, view.rules, view.scores, bytes(view.moves), judged, styles)


def no_grades() -> Grades:
    return array("h", (0,))


def turns_graded(grades: Grades) -> int:
    return grades[0]


def marks_in(grades: Grades, skipped: int = 0) -> Iterator[Mark]:
    for at in range(1 + _IN_A_MARK * skipped, len(grades), _IN_A_MARK):
        yield Mark(grades[at : at + _IN_A_MARK])


def grade_turns(played: Played, grades: Grades) -> Generator[None, None, Grades]:
    """Adds the turns that `grades` lacks, in order. It yields while it works, and after each turn."""
    hand = played.hand_at(0)
    graded: list[int] = []
    turn = 0
    for index, move in enumerate(played.moves):
        view = hand.view
        forced = view.phase != DISCARD and view.refusal(TAKE)
        if turn >= grades[0] and played.judged[view.seat] and not forced:
            better, lead, worth = yield from _priced(view, played.styles[1 - view.seat], move)
            cost, fault = cost_and_fault(view, move, better, lead)
            graded += [turn, index, cost, better, fault, worth]
        hand.play(move)
        if move not in (STOCK, TAKE):
            turn += 1
            if turn > grades[0]:
                grades.extend(array("h", graded))
                grades[0], graded = turn, []
                yield
    return grades


def _priced(view: View, style: Sequence[int], move: int) -> Generator[None, None, tuple[int, int, int]]:
    """(the best move, how far it leads this one, this one's worth)."""
    choices = yield from weigh(view, style, move)
    worth = max([choice.worth for choice in choices if choice.move == move])
    return choices[0].move, choices[0].worth - worth, worth
