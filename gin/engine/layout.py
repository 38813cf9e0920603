"""Laying a hand out as melds and loose cards."""

from __future__ import annotations

from gin.engine.cards import cards_in, flip, points
from gin.engine.melds import deadwood

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Melds = list[list[int]]


def lay_out(held: Sequence[int]) -> tuple[Melds, list[int]]:
    """(melds, loose cards) with the lowest deadwood; among equals, the hardest to lay off on."""
    lowest = deadwood(*held)
    clubs, diamonds, hearts, spades = held
    set_ranks = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    choices: list[tuple[Melds, list[int]]] = [([], list(held))]
    for rank in range(13):
        if set_ranks >> rank & 1:
            choices += _with_set(choices, rank, lowest)
    best = None
    for sets, rest in choices:
        runs, loose = _runs_in(rest)
        if sum(map(points, loose)) == lowest:
            melds = sorted(sets + runs)
            # Comparing melds by their highest cards is the fixed order that settles a tie.
            merit = (len(_extensions(melds)), [meld[::-1] for meld in melds])
            if best is None or merit < best[0]:
                best = merit, melds, loose
    assert best
    return best[1], best[2]


def is_set(meld: list[int]) -> bool:
    return meld[0] % 13 == meld[1] % 13


def chains(meld: list[int]) -> list[range]:
    """The cards that extend a meld, each chain in the order in which it must be laid off."""
    first, last = meld[0], meld[-1]
    if is_set(meld):
        return [range(card, card + 1) for card in range(first % 13, 52, 13) if card not in meld]
    ace = first - first % 13
    return [range(first - 1, ace - 1, -1), range(last + 1, ace + 13)]


def _extensions(melds: Melds) -> set[int]:
    ends = {chain[0] for meld in melds for chain in chains(meld) if chain}
    return ends - {card for meld in melds for card in meld}


def _with_set(
    choices: list[tuple[Melds, list[int]]], rank: int, lowest: int
) -> list[tuple[Melds, list[int]]]:
    """Each choice with each set of this rank added, where that can still reach the lowest deadwood."""
    grown = []
    for sets, rest in choices:
        whole = [suit * 13 + rank for suit in range(4) if rest[suit] >> rank & 1]
        for spare in range(5 if len(whole) == 4 else 1):
            meld = whole[: spare - 1] + whole[spare:] if spare else whole
            left = list(rest)
            for card in meld:
                flip(left, card)
            if deadwood(*left) == lowest:
                grown.append((sets + [meld], left))
    return grown


def _runs_in(held: list[int]) -> tuple[Melds, list[int]]:
    stretches: Melds = []
    for card in cards_in(held):
        if stretches and card % 13 and stretches[-1][-1] == card - 1:
            stretches[-1].append(card)
        else:
            stretches.append([card])
    runs = [stretch for stretch in stretches if len(stretch) >= 3]
    return runs, [card for stretch in stretches if len(stretch) < 3 for card in stretch]
