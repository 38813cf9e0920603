"""Judges one move by what its player could know, and names what was wrong with it."""

from __future__ import annotations

from micropython import const

from gin.coach.facts import Dangers, breaks_meld, flipped, gains_nothing, gin_outs, outs, twins, unseen
from gin.engine.cards import held_of, points
from gin.engine.layout import lay_out
from gin.engine.melds import after_discard
from gin.engine.moves import DISCARD, KNOCK, TAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View

# The five common mistakes come first. Saved counts are in this order.
HIGH_PAIR, FED_PICK, WAITED, IDLE_TAKE, SHORT_STOCK, HASTY_KNOCK, MISSED_TAKE, MISSED_GIN, OTHER = range(9)
_BROKE_MELD = const(9)
_LOST_OUTS = const(10)
_HIGH_COUNT = const(11)
_MORE_WAYS = const(12)
_GIN_IN_REACH = const(13)
_POOR_TAKE = const(14)

FLAG = 15  # A move that costs this many tenths of a point is flagged.
_SHORT = const(6)  # Cards in the stock.
_LONG = const(6)  # Turns of both players, after which a high pair has had its chance.


def cost_and_fault(view: View, move: int, better: int, cost: int) -> tuple[int, int]:
    """(the cost in tenths of a point; the fault, or -1 if the move is not flagged)."""
    if move == TAKE != better and gains_nothing(view):
        # The expert never makes such a pick-up, so its estimate of one is too kind.
        cost = max(cost, FLAG)
    return cost, fault_of(view, move, better) if cost >= FLAG else -1


def fault_of(view: View, move: int, better: int) -> int:
    held = view.held
    if view.phase != DISCARD:
        if move != TAKE:
            return MISSED_TAKE
        if view.last_chance:
            return HASTY_KNOCK
        return _POOR_TAKE if outs(held, held_of(view.pile[-1:])) else IDLE_TAKE
    if better >= 2 * KNOCK or (better >= KNOCK and not after_discard(held, better - KNOCK)):
        return MISSED_GIN
    if move >= KNOCK:
        if better >= KNOCK:
            return (
                _HIGH_COUNT
                if after_discard(held, move - KNOCK) > after_discard(held, better - KNOCK)
                else OTHER
            )
        if gin_outs(flipped(held, better), unseen(view)):
            return _GIN_IN_REACH
        return HASTY_KNOCK if view.turns > 8 else OTHER
    if better >= KNOCK:
        return SHORT_STOCK if view.stock <= _SHORT else WAITED
    return _fault_of_throw(view, move, better)


def _fault_of_throw(view: View, move: int, better: int) -> int:
    held, dangers = view.held, Dangers(view)
    feeds = dangers.fed_pick(move) >= 0 > dangers.fed_pick(better)
    if feeds or dangers.must_fit(move) > dangers.must_fit(better):
        return FED_PICK
    kept, other, live = flipped(held, move), flipped(held, better), unseen(view)
    more = after_discard(held, move) > after_discard(held, better)
    if more:
        loose = lay_out(kept)[1]
        paired = better in loose and sum(card % 13 == better % 13 for card in loose) > 1
        if view.stock <= _SHORT and better in loose:
            return SHORT_STOCK
        if paired and points(better) >= 9 and view.turns >= _LONG:
            return HIGH_PAIR
        if breaks_meld(held, move, better):
            return _BROKE_MELD
    if len(outs(kept, live)) < len(outs(other, live)):
        return _LOST_OUTS
    riskier = (
        dangers.ways(move) > dangers.ways(better) and dangers.fed_pick(better) < 0 and not twins(view, move)
    )
    return _HIGH_COUNT if more else _MORE_WAYS if riskier else OTHER
