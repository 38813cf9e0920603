"""Judges one move by what its player could know, and names what was wrong with it."""

from __future__ import annotations

from gin.coach.facts import Dangers, flipped, outs
from gin.engine.cards import cards_in, held_of, points
from gin.engine.layout import after_discard, lay_out
from gin.engine.melds import deadwood
from gin.engine.moves import DISCARD, KNOCK, TAKE
from gin.robot.choose import weigh

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from gin.engine.view import View

# The five common mistakes come first. Saved counts are in this order.
HIGH_PAIR, FED_PICK, WAITED, IDLE_TAKE, SHORT_STOCK, HASTY_KNOCK, MISSED_TAKE, MISSED_GIN, OTHER = range(9)

FLAG = 15  # A move that costs this many tenths of a point is flagged.
_SHORT = 6  # Cards in the stock.
_LONG = 6  # Turns of both players, after which a high pair has had its chance.


def grade(view: View, move: int, style: Sequence[int]) -> Generator[None, None, tuple[int, int, int]]:
    """(the cost in tenths of a point, the expert's move, the fault, or -1 if the move is not flagged)."""
    choices = yield from weigh(view, style, move)
    best = choices[0]
    cost = best.worth - max(choice.worth for choice in choices if choice.move == move)
    yield
    if move == TAKE != best.move and _gains_nothing(view):
        # The expert never makes such a pick-up, so its estimate of one is too kind.
        cost = max(cost, FLAG)
    return cost, best.move, fault_of(view, move, best.move) if cost >= FLAG else -1


def _gains_nothing(view: View) -> bool:
    """Whether the upcard melds nothing, and no discard after it would lower the deadwood."""
    held, now = view.held, deadwood(*view.held)
    taken = flipped(held, view.pile[-1])
    return not outs(held, held_of(view.pile[-1:])) and all(
        after_discard(taken, card) >= now for card in cards_in(held)
    )


def fault_of(view: View, move: int, better: int) -> int:
    held = view.held
    if view.phase != DISCARD:
        if move != TAKE:
            return MISSED_TAKE
        if view.last_chance:
            return HASTY_KNOCK
        return OTHER if outs(held, held_of(view.pile[-1:])) else IDLE_TAKE
    if better >= 2 * KNOCK or (better >= KNOCK and not after_discard(held, better - KNOCK)):
        return MISSED_GIN
    if move >= KNOCK:
        return HASTY_KNOCK if better < KNOCK and view.turns > 8 else OTHER
    if better >= KNOCK:
        return SHORT_STOCK if view.stock <= _SHORT else WAITED
    dangers = Dangers(view)
    feeds = dangers.fed_pick(move) >= 0 > dangers.fed_pick(better)
    if feeds or dangers.must_fit(move) > dangers.must_fit(better):
        return FED_PICK
    if after_discard(held, move) > after_discard(held, better):
        loose = lay_out(flipped(held, move))[1]
        paired = better in loose and sum(card % 13 == better % 13 for card in loose) > 1
        if view.stock <= _SHORT and better in loose:
            return SHORT_STOCK
        if paired and points(better) >= 9 and view.turns >= _LONG:
            return HIGH_PAIR
    return OTHER
