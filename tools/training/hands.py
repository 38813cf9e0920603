"""Hands as single 52-bit integers, which suit a desktop: melds, outs and the showdown."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gin.engine.cards import points
from gin.engine.melds import deadwood

SUIT = 0x1FFF
ACES = 1 | 1 << 13 | 1 << 26 | 1 << 39
DECK = SUIT * ACES
KINGS = ACES << 12


class Stakes(NamedTuple):
    """The rules that bear on play."""

    limit: int
    gin_bonus: int
    undercut_bonus: int
    fiftieth_card: int


def suits(hand: int) -> tuple[int, int, int, int]:
    return hand & SUIT, hand >> 13 & SUIT, hand >> 26 & SUIT, hand >> 39


def bits_of(held: Sequence[int]) -> int:
    """The engine's four suits as one hand."""
    return held[0] | held[1] << 13 | held[2] << 26 | held[3] << 39


def left(hand: int) -> int:
    """The lowest deadwood."""
    return deadwood(hand & SUIT, hand >> 13 & SUIT, hand >> 26 & SUIT, hand >> 39, SUIT)


def size(hand: int) -> int:
    """The count of bits, by sums of ever wider fields. Numba has no `bit_count`."""
    hand -= hand >> 1 & 0x5555555555555
    hand = (hand & 0x3333333333333) + (hand >> 2 & 0x3333333333333)
    hand = hand + (hand >> 4) & 0xF0F0F0F0F0F0F
    return hand % 255


def lowest(hand: int) -> int:
    """The lowest card, as a hand of one."""
    return hand & -hand


def higher(hand: int) -> int:
    return (hand & ~KINGS) << 1


def lower(hand: int) -> int:
    return (hand & ~ACES) >> 1


def melders(hand: int) -> int:
    """The cards, held or not, that make a meld with two others of this hand."""
    c, d, h, s = suits(hand)
    sets = (d & h | d & s | h & s) | (c & h | c & s | h & s) << 13
    sets |= (c & d | c & s | d & s) << 26 | (c & d | c & h | d & h) << 39
    up, down = higher(hand), lower(hand)
    return sets | up & higher(up) | down & lower(down) | up & down


def after_best_discard(hand: int, choices: int) -> int:
    meldable = melders(hand) & hand
    best, top = 999, 0
    # Of the cards that are in no meld at all, only the highest needs trying.
    loners = choices & ~meldable
    while loners:
        top = max(top, points(card_of(lowest(loners))))
        loners &= loners - 1
    if top:
        best = left(hand) - top
    choices &= meldable
    while choices:
        best = min(best, left(hand ^ lowest(choices)))
        choices &= choices - 1
    return best


def extensions(meld: int) -> int:
    """The cards that could be laid off on one meld at once."""
    if meld & meld >> 1:
        return (higher(meld) | lower(meld)) & ~meld
    c, d, h, s = suits(meld)
    return (c | d | h | s) * ACES & ~meld


def melds_shown(hand: int) -> tuple[int, int, int]:
    """A lowest layout that the fewest cards extend. A meld that it lacks is 0."""
    melds = [0]
    usable = hand & melders(hand)
    for card in range(52):
        if usable >> card & 1:
            run, grown = 0, 1 << card
            while grown & hand:
                run |= grown
                grown = higher(grown)
                if size(run) >= 3:
                    melds.append(run)
            whole = hand & ACES << card % 13
            if size(whole) == 4:
                melds.append(whole ^ 1 << card)
            if size(whole) >= 3 and lowest(whole) == 1 << card:
                melds.append(whole)
    target = left(hand)
    best, fewest = (0, 0, 0), 99
    for first in range(len(melds)):
        for second in range(max(first, 1)):
            for third in range(max(second, 1)):
                a, b, c = melds[first], melds[second], melds[third]
                if a & b or (a | b) & c or face_value(hand ^ a ^ b ^ c) != target:
                    continue
                exposed = size((extensions(a) | extensions(b) | extensions(c)) & ~(a | b | c))
                if exposed < fewest:
                    best, fewest = (a, b, c), exposed
    return best


def face_value(hand: int) -> int:
    total = 0
    while hand:
        total += points(card_of(lowest(hand)))
        hand &= hand - 1
    return total


def card_of(single: int) -> int:
    return size(single - 1)


def defence(melds: tuple[int, int, int], hand: int) -> int:
    """The lowest deadwood after laying off."""
    ways = [hand]
    for meld in melds:
        ends = extensions(meld) & hand
        while ends:
            end = lowest(ends)
            ends ^= end
            for index in range(len(ways)):
                kept, card = ways[index], end
                while card & kept:
                    kept ^= card
                    ways.append(kept)
                    if not meld & meld >> 1:
                        break
                    card = higher(card) if end > meld else lower(card)
    best = 999
    for kept in ways:
        best = min(best, left(kept))
    return best


def settle(knocker: int, defender: int, stakes: Stakes) -> tuple[bool, int]:
    """(whether the knocker wins, the winner's points)."""
    own = left(knocker)
    if not own:
        return True, stakes.gin_bonus + left(defender)
    theirs = defence(melds_shown(knocker), defender)
    return (True, theirs - own) if own < theirs else (False, own - theirs + stakes.undercut_bonus)
