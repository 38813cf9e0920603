"""What a review says of a turn, and of the whole hand."""

from __future__ import annotations

from gin.coach.facts import Dangers, flipped, touching
from gin.coach.words import about, say
from gin.engine.cards import held_of
from gin.engine.layout import lay_out
from gin.engine.melds import after_discard, deadwood
from gin.engine.moves import KNOCK, PASS, TAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.coach.grading import Mark
    from gin.coach.review import Review


def verdict_on_turn(review: Review, turn: int, name: str = "You") -> str:
    """`name` is that of the seat which the review is addressed to."""
    mark = review.mark_at(turn)
    if mark:
        return say(
            "review", "mark", say("review", f"fault{mark.fault}"), about(mark.cost), better_move(review, mark)
        )
    if not review.played.judged[review.turn(turn).seat]:
        return given_away(review, turn, "your" if name == "You" else name + "'s")
    return say("review", "waiting" if turn >= review.done else "sound")


def verdict_on_hand(review: Review, result: int, name: str = "You") -> str:
    """`result` is the points that `review.seat` won, or less than 0 for a loss."""
    judged = review.played.judged
    if review.marks:
        key = "marked"
    elif not any(judged[turn.seat] and turn.draw != PASS for turn in map(review.turn, range(review.count))):
        key = "idle"
    else:
        key = "unlucky" if result < 0 and not all(judged) else "clean"
    return say("review", key, review.sound, review.decisions, about(review.lost), name)


def better_move(review: Review, mark: Mark) -> str:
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


def given_away(review: Review, turn: int, whose: str) -> str:
    """What the other player's turn showed or handed over, if it bears on the cards that were held."""
    made = review.turn(turn)
    if made.move >= KNOCK or turn + 1 == review.count:
        return ""
    view, thrown = review.played.hand_at(review.start(turn + 1)).views[review.seat], made.move
    loose, dangers, facts = lay_out(view.held)[1], Dangers(view), []
    risky = [card for card in loose if made.draw == TAKE and dangers.fed_pick(card) == made.card]
    if risky:
        facts.append(say("review", "saw_take", [made.card], whose, risky[:2]))
    with_it = flipped(view.held, thrown)
    melds = [
        meld for meld in lay_out(with_it)[0] if thrown in meld and deadwood(*with_it) <= deadwood(*view.held)
    ]
    safer = [card for card in loose if card % 13 == thrown % 13 and dangers.fed_pick(card) < 0]
    if melds:
        facts.append(say("review", "saw_meld", [thrown], whose, touching(held_of(melds[0]), thrown)))
    elif safer:
        facts.append(say("review", "saw_safe", [thrown], whose, safer))
    return " ".join(facts)
