"""A game's costliest moves, which then come back as the player's own puzzles."""

from __future__ import annotations

from gin.coach.grading import grade_turns, played_by
from gin.coach.own_puzzles import keep_own_puzzle
from gin.coach.review import MARKS, Review
from gin.coach.verdicts import better_move
from gin.coach.words import about, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gin.play.kept_hands import KeptHand
    from gin.save.profile import Profile

    # Its cost in tenths, which of the kept hands, its turn, its place among the moves, and the words on it.
    Slip = tuple[int, int, int, int, str]


def add_slips(slips: list[Slip], kept: KeptHand, which: int) -> Generator[None, None, list[Slip]]:
    """The costliest of these and of that hand's flagged moves, from the costliest down."""
    review = Review(played_by(kept.hand, (kept.seat == 0, kept.seat == 1)))
    yield from grade_turns(review.played, review.grades)
    review.catch_up()
    for mark in review.marks[:MARKS]:
        words = (
            say("review", f"fault{mark.fault}") + "\n" + say("review", "better", better_move(review, mark))
        )
        slips = slips + [(mark.cost, which, mark.turn, mark.index, words)]
    return sorted(slips, reverse=True)[:MARKS]


def keep_as_puzzle(profile: Profile, kept: KeptHand, slip: Slip) -> None:
    played = played_by(kept.hand, ())
    keep_own_puzzle(profile, played.hand_at(slip[3]), played.styles[0])
    profile.save()


def row_for(slip: Slip, hand: int) -> str:
    return say("review", "slip", hand, slip[2] + 1) + "\t" + say("review", "points", about(slip[0]))
