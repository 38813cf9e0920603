"""Ways of answering a puzzle without thought, and the move that each makes at the table."""

from __future__ import annotations

from collections.abc import Collection

from gin.engine.cards import points
from gin.engine.melds import after_discard
from gin.engine.moves import DISCARD, KNOCK, OFFER, PASS, STOCK, TAKE
from gin.engine.view import View
from gin.ui.table.sorting import SORTS, in_order

Way = tuple[str, str, bool]  # The sort, how the card or the draw is picked, and whether to knock if it can.


def picks(view: View, sort: int) -> dict[str, int]:
    """The card that each way picks. Steps to the right go round, so that ten are one to the left."""
    order, melds = in_order(view.held, sort)
    loose = [card for card in order if not any(card in meld for meld in melds)]
    free = [card for card in order if card != view.taken]
    least = min(free, key=lambda card: (after_discard(view.held, card), card))
    cursor = order.index(view.drawn if view.taken < 0 and view.drawn in loose else least)
    loose = [card for card in loose if card in free] or free
    cards = {f"{steps} right": order[(cursor + steps) % 11] for steps in range(11)}
    cards |= {f"place {place}": card for place, card in enumerate(order)}
    for end, row, whole in (("first", loose, free), ("last", loose[::-1], free[::-1])):
        cards[f"{end} loose"] = row[0]
        cards[f"{end} highest loose"] = max(row, key=points)
        cards[f"{end} highest rank loose"] = max(row, key=lambda card: card % 13)
        cards[f"{end} lowest loose"] = min(row, key=points)
        cards[f"{end} least deadwood"] = min(whole, key=lambda card: after_discard(view.held, card))
    return cards


def moves_made(view: View) -> dict[Way, int]:
    """▲ on a card that cannot knock goes to the best that can, and gin needs no ▲. A move may be refused."""
    if view.phase != DISCARD:
        return {
            ("any", "0 right", False): PASS if view.phase == OFFER else STOCK,
            ("any", "1 right", False): TAKE,
        }
    knocks, made = view.knocks(), {}
    lowest = min(knocks, key=lambda card: (after_discard(view.held, card), card), default=-1)
    for sort, name in enumerate(SORTS):
        for pick, card in picks(view, sort).items():
            made[name, pick, False] = card if after_discard(view.held, card) else KNOCK + card
            made[name, pick, True] = KNOCK + (card if card in knocks else lowest) if knocks else card
    return made


def solving(view: View, right: Collection[int]) -> frozenset[Way]:
    """The ways that make one of the `right` moves."""
    return frozenset(way for way, move in moves_made(view).items() if move in right)
