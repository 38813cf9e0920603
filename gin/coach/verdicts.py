"""What a review says of a turn, and of the whole hand."""

from __future__ import annotations

from gin.coach.words import about, say
from gin.engine.melds import after_discard
from gin.engine.moves import KNOCK, PASS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.coach.grading import Mark
    from gin.coach.review import Review


def verdict_on_turn(review: Review, turn: int) -> str:
    mark = review.mark_at(turn)
    if mark:
        return say(
            "review", "mark", say("review", f"fault{mark.fault}"), about(mark.cost), _better(review, mark)
        )
    made = review.turn(turn)
    draw = made.draw
    if not review.played.judged[made.seat]:
        key = "saw_last" if draw == PASS and turn > 1 else ("saw_pass", "saw_stock", "saw_take")[draw - PASS]
    else:
        key = "waiting" if turn >= review.done else "sound"
    return say("review", key)


def verdict_on_hand(review: Review, result: int) -> str:
    """`result` is the points that `review.seat` won, or less than 0 for a loss."""
    judged = review.played.judged
    if review.marks:
        key = "marked"
    elif not any(judged[turn.seat] and turn.draw != PASS for turn in map(review.turn, range(review.count))):
        key = "idle"
    else:
        key = "unlucky" if result < 0 and not all(judged) else "clean"
    return say("review", key, review.sound, review.decisions, about(review.lost))


def _better(review: Review, mark: Mark) -> str:
    """Where the question was whether to knock, that comes first."""
    move, made = mark.better, review.played.moves[mark.index]
    if move >= PASS:
        return say("review", ("pass", "stock", "take", "big_gin")[move - PASS])
    card = move % KNOCK
    if move < KNOCK:
        key = "throw" if made < KNOCK else "play_on" if made == KNOCK + card else "play_on_with"
    elif after_discard(review.held(mark.turn)[review.turn(mark.turn).seat], card):
        key = "knock" if made == card else "knock_with"
    else:
        key = "gin"
    return say("review", key, [card])
