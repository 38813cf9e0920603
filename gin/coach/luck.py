"""Tells a game's luck from its skill: what the deals were worth, and what the player's choices cost."""

from __future__ import annotations

from array import array

from gin.coach.grading import grade_turns
from gin.engine.moves import PASS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gin.coach.grading import Played
    from gin.coach.review import Grades
    from gin.engine.rules import Rules


def judge_hand(played: Played, seat: int) -> Generator[None, None, tuple[int, int]]:
    """In tenths: what the deal was worth to this seat, and what its choices cost."""
    number, rules, _ = played[0]
    dealt = yield from grade_turns(opening(number, rules), array("h", (0,)))
    grades = yield from grade_turns(played, array("h", (0,)))
    return worth_of_deal(dealt, seat), cost_of_choices(grades)


def opening(number: int, rules: Rules) -> Played:
    """A deal in which both pass. Grading that shows what each could expect from the cards dealt."""
    return (number, rules, (0, 0)), bytes((PASS, PASS)), (True, True), (bytearray(4), bytearray(4))


def worth_of_deal(grades: Grades, seat: int) -> int:
    """In tenths, from the grades of the `opening`. What the expert expects of itself cancels out."""
    first, dealer = grades[3] + grades[6], grades[9] + grades[12]  # The cost of a pass, and what it leaves.
    return dealer - first if seat else first - dealer


def cost_of_choices(grades: Grades) -> int:
    """In tenths. Only flagged moves count, as in a review."""
    return sum(grades[at + 2] for at in range(1, len(grades), 6) if grades[at + 4] >= 0)


def verdict(deals: int, choices: int, result: int) -> str:
    """A key of text/luck.txt. All three are in points, and `choices` is what they cost."""
    if choices > max(abs(deals), 5):
        return "costly" if choices > -result > 0 else "choices"
    return "even" if abs(deals) < 5 else "good" if deals > 0 else "bad"
