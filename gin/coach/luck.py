"""Tells a game's luck from its skill: what the deals were worth, and what the player's choices cost."""

from __future__ import annotations

from gin.coach.grading import grade_turns, marks_in, no_grades, played_by
from gin.coach.words import about
from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.melds import after_discard
from gin.engine.moves import PASS, STOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gin.coach.grading import Grades, Played
    from gin.engine.rules import Rules
    from gin.play.kept_hands import KeptHand


class Luck:
    """The sums of so many `hands`."""

    def __init__(self) -> None:
        self.hands = self._result = 0
        self._deals = self._choices = 0  # In tenths.

    def add(self, kept: KeptHand) -> Generator[None, None, Luck]:
        dealt = yield from grade_turns(opening(kept.hand.number, kept.hand.view.rules), no_grades())
        grades = yield from grade_turns(played_by(kept.hand, (kept.seat == 0, kept.seat == 1)), no_grades())
        self._deals += worth_of_deal(dealt, kept.seat)
        self._choices += cost_of_choices(grades)
        self._result += kept.points
        self.hands += 1
        return self

    def points(self) -> tuple[int, int, int, int]:
        """Those from the deals, from the choices and from all else, and the result that they add up to."""
        deals, choices = about(self._deals), about(self._choices)
        return deals, -choices, self._result - deals + choices, self._result

    def verdict(self) -> str:
        """A key of text/luck.txt."""
        deals, choices = about(self._deals), about(self._choices)
        if choices > max(abs(deals), 5):
            return "costly" if choices > -self._result > 0 else "choices"
        return "even" if abs(deals) < 5 else "good" if deals > 0 else "bad"


def opening(number: int, rules: Rules) -> Played:
    """A deal in which both pass. Grading that shows what each could expect from the cards dealt.

    The eleven-card deal has no upcard to pass, so there each plays one plain turn.
    """
    hand, moves = Hand(number, rules), [PASS, PASS]
    if rules.eleven_cards:
        held = hand.view.held
        moves = [min(cards_in(held), key=lambda card: after_discard(held, card)), STOCK, hand.deck[21]]
    for move in moves:
        hand.play(move)
    return played_by(hand, (True, True))


def worth_of_deal(grades: Grades, seat: int) -> int:
    """In tenths, from the grades of the `opening`. What the expert expects of itself cancels out."""
    first, dealer = [mark.worth + mark.cost for mark in marks_in(grades)][:2]
    return dealer - first if seat else first - dealer


def cost_of_choices(grades: Grades) -> int:
    """In tenths. Only flagged moves count, as in a review."""
    return sum(mark.cost for mark in marks_in(grades) if mark.fault >= 0)
