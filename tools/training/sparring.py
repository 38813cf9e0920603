"""Sparring partners: rule-of-thumb players in the styles that people and published programs use.

A partner is a way of building a hand, and a temper.
This is plain Python, which the tournament runs as it is and the trainer compiles.
"""

from __future__ import annotations

from typing import NamedTuple

from gin.engine.cards import points

from .hands import DECK, after_best_discard, card_of, higher, left, lower, lowest, melders

GREEDY, CAREFUL, FARSIGHTED = range(3)


class Temper(NamedTuple):
    last_turn: int  # On which it knocks with anything.
    deadwood: int  # With which it knocks at any time.
    fear: int  # Of feeding the other player, in percent.


PARTNERS = {
    "eager": (GREEDY, Temper(99, 10, 0)),
    "steady": (CAREFUL, Temper(8, 4, 100)),
    "gin-hunter": (FARSIGHTED, Temper(3, 0, 100)),
    "sharp": (FARSIGHTED, Temper(6, 2, 100)),
    "prompt": (FARSIGHTED, Temper(7, 0, 100)),
}


def takes(way: int, hand: int, card: int) -> bool:
    if not melders(hand) >> card & 1:
        return False
    if way == GREEDY:
        return True
    now, with_it = left(hand), left(hand | 1 << card)
    if way == CAREFUL:
        return with_it < now
    return with_it < now + points(card) and after_best_discard(hand | 1 << card, hand) < now


def bluffs(hand: int, card: int, turn: int) -> bool:
    """Whether a player who likes to mislead takes this card: early, and at no cost in deadwood."""
    return turn <= 6 and after_best_discard(hand | 1 << card, hand) <= left(hand)


def knocks(temper: Temper, deadwood: int, turn: int, stock: int) -> bool:
    """Whether to knock, given that it may. `turn` counts its own turns from 1."""
    return turn <= temper.last_turn or deadwood <= temper.deadwood or (temper.deadwood > 0 and stock <= 4)


def throws(
    way: int,
    temper: Temper,
    hand: int,
    choices: int,
    seen: tuple[int, int],
    progress: tuple[int, int, int],
    whim: int,
) -> int:
    """The discard. `seen` is (the pile, the other's pick-ups), and `progress` (turn, stock, knock limit)."""
    pile, picks = seen
    turn, stock, limit = progress
    least = after_best_discard(hand, choices)
    unseen = DECK & ~(hand | pile | picks)
    going_out = least == 0 or (way == FARSIGHTED and least <= limit and turn <= temper.last_turn)
    best, best_cost = -1, 1e9
    while choices:
        single = lowest(choices)
        choices ^= single
        card, kept = card_of(single), hand ^ single
        cost = float(left(kept))
        if way == GREEDY or going_out:
            cost += (card + 1) * whim % 53 / 100
        elif way == CAREFUL:
            cost -= _promise(kept, unseen) * stock / 250 + points(card) / 100
            cost += _feeding(card, kept | pile, picks, (0, 2, 4)) * temper.fear / 100
        elif cost <= least + 5:
            cost += _hope(kept, unseen) * 20 * 0.9**turn
            cost += _feeding(card, kept | pile, picks, (2, 6, 22)) * temper.fear / 100
        else:
            continue
        if cost < best_cost:
            best, best_cost = card, cost
    return best


def _promise(kept: int, unseen: int) -> int:
    """The deadwood that each live out would meld away, summed."""
    now, outs, total = left(kept), melders(kept) & unseen, 0
    while outs:
        total += max(now - left(kept | lowest(outs)), 0)
        outs &= outs - 1
    return total


def _hope(kept: int, unseen: int) -> float:
    """The mean deadwood after the seven luckiest draws."""
    now, shed, outs = left(kept), after_best_discard(kept, kept), melders(kept)
    draws = [0] * 99  # How many would leave each deadwood.
    for card in range(52):
        if (unseen & outs) >> card & 1:
            draws[after_best_discard(kept | 1 << card, kept | 1 << card)] += 1
        elif unseen >> card & 1:
            draws[min(now, shed + points(card))] += 1
    total, wanted = 0, 7
    for deadwood in range(now + 1):
        count = min(draws[deadwood], wanted)
        total += count * deadwood
        wanted -= count
    return total / 7


def _feeding(card: int, blocked: int, picks: int, fears: tuple[int, int, int]) -> int:
    """A fear for each meld that the card could still make, by how many of its partners were picked up."""
    single = 1 << card
    up, down = higher(single), lower(single)
    a, b, c = 1 << (card + 13) % 52, 1 << (card + 26) % 52, 1 << (card + 39) % 52
    total = 0
    for one, other in ((up, higher(up)), (down, lower(down)), (up, down), (a, b), (b, c), (c, a)):
        if one and other and not (one | other) & blocked:
            total += fears[(1 if one & picks else 0) + (1 if other & picks else 0)]
    return total
