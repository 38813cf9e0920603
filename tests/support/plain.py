"""A slow, obvious gin solver on sets of cards, sharing no code with the engine, and hands to try it on."""

from functools import cache
from itertools import combinations

from gin.engine.cards import card_named, held_of

RUNS = [
    frozenset(range(s * 13 + lo, s * 13 + hi))
    for s in range(4)
    for lo in range(11)
    for hi in range(lo + 3, 14)
]
SETS = [
    frozenset(s * 13 + r for s in suits)
    for r in range(13)
    for n in (3, 4)
    for suits in combinations(range(4), n)
]
MELDS = frozenset(RUNS + SETS)


def cards(text):
    return [card_named(word) for word in text.split()]


def held(text):
    return held_of(cards(text))


def count(loose):
    return sum(min(card % 13 + 1, 10) for card in loose)


def layouts(hand):
    """Every (melds, loose cards) of a hand."""
    hand = frozenset(hand)
    found = [((), hand)]
    for meld in sorted((meld for meld in MELDS if meld <= hand), key=sorted):
        found += [((*melds, meld), loose - meld) for melds, loose in found if meld <= loose]
    return found


@cache
def _lowest(hand):
    return min(count(loose) for _, loose in layouts(hand))


def lowest(hand):
    return _lowest(frozenset(hand))


def defence(melds, hand):
    """The defender's lowest deadwood, trying every card on every meld in every order."""
    hand = frozenset(hand)
    best = lowest(hand)
    for card in hand:
        for index, meld in enumerate(melds):
            if meld | {card} in MELDS:
                best = min(best, defence([*melds[:index], meld | {card}, *melds[index + 1 :]], hand - {card}))
    return best


def exposure(melds):
    shown = frozenset().union(*melds)
    return sum(any(meld | {card} in MELDS for meld in melds) for card in range(52) if card not in shown)


def dense_deck(rng, ranks):
    """A few neighbouring ranks, shuffled, where sets and runs overlap all the time."""
    low = rng.randrange(14 - ranks)
    deck = [suit * 13 + rank for suit in range(4) for rank in range(low, low + ranks)]
    rng.shuffle(deck)
    return deck
