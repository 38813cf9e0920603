"""The lowest deadwood of a hand: greedy first, then exact."""

from __future__ import annotations

from gin.engine.cards import flip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# The points of a suit's mask, looked up in two halves: ace to seven, and eight to king.
_LOW = bytes(sum(rank + 1 for rank in range(7) if mask >> rank & 1) for mask in range(128))
_HIGH = bytes(sum(min(rank + 8, 10) for rank in range(6) if mask >> rank & 1) for mask in range(64))


def deadwood(clubs: int, diamonds: int, hearts: int, spades: int, ranks: int = 0x1FFF) -> int:
    """Covering each suit's runs is the answer, unless some rank has three cards.

    Only `ranks` may make sets. The search calls itself once for each set, so at most three deep.
    """
    # The cards in runs. Spelled out for each suit, as a call costs a board as much as the sums do.
    c = clubs & clubs >> 1 & clubs >> 2
    c |= c << 1 | c << 2
    d = diamonds & diamonds >> 1 & diamonds >> 2
    d |= d << 1 | d << 2
    h = hearts & hearts >> 1 & hearts >> 2
    h |= h << 1 | h << 2
    s = spades & spades >> 1 & spades >> 2
    s |= s << 1 | s << 2
    ranks &= clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    if ranks:
        # A set that takes no card from a run costs nothing, so it needs no search.
        keep = ~ranks | c | d | h | s
        ranks &= keep
        clubs &= keep
        diamonds &= keep
        hearts &= keep
        spades &= keep
    c ^= clubs
    d ^= diamonds
    h ^= hearts
    s ^= spades
    low, high = _LOW, _HIGH
    best = low[c & 127] + low[d & 127] + low[h & 127] + low[s & 127]
    best += high[c >> 7] + high[d >> 7] + high[h >> 7] + high[s >> 7]
    while ranks and best:
        bit = ranks & -ranks
        ranks ^= bit
        keep = ~bit
        best = min(best, deadwood(clubs & keep, diamonds & keep, hearts & keep, spades & keep, ranks))
        if clubs & diamonds & hearts & spades & bit:
            # Four of a rank can spare one card to a run.
            if not c & bit:
                best = min(best, deadwood(clubs, diamonds & keep, hearts & keep, spades & keep, ranks))
            if not d & bit:
                best = min(best, deadwood(clubs & keep, diamonds, hearts & keep, spades & keep, ranks))
            if not h & bit:
                best = min(best, deadwood(clubs & keep, diamonds & keep, hearts, spades & keep, ranks))
            if not s & bit:
                best = min(best, deadwood(clubs & keep, diamonds & keep, hearts & keep, spades, ranks))
    return best


def after_discard(held: Sequence[int], card: int) -> int:
    kept = list(held)
    flip(kept, card)
    return deadwood(*kept)
