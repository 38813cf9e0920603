"""The order in which a hand is held."""

from __future__ import annotations

from gin.engine.cards import cards_in
from gin.engine.layout import lay_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

SORTS = ("melds", "suit", "rank")


def by_rank(card: int) -> int:
    return card % 13 * 4 + card // 13


def in_order(held: Sequence[int], sort: int = 0, own: bytes = b"") -> tuple[list[int], list[list[int]]]:
    """(the cards from left to right, the melds among them). A player's `own` order comes before any sort."""
    melds, loose = lay_out(held)
    order = cards_in(held)
    if own:
        order.sort(key=lambda card: list(own).index(card) if card in own else 256 + card)
    elif sort == 2:
        order.sort(key=by_rank)
    elif not sort:
        order = [card for meld in melds for card in meld] + in_near_melds(loose)
    return order, melds


def in_near_melds(loose: list[int]) -> list[int]:
    """By rank, except that a card brings along those that touch it, at either end."""
    left, order = sorted(loose, key=by_rank), []
    while left:
        chain = [left.pop(0)]
        for end in (-1, 0):
            place = 0
            while place < len(left):
                card, other = left[place], chain[end]
                if card % 13 == other % 13 or (card // 13 == other // 13 and abs(card - other) <= 2):
                    chain.insert(len(chain) if end else 0, left.pop(place))
                    place = 0
                else:
                    place += 1
        order += chain
    return order
