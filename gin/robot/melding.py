"""The melds that eleven cards hold, and those that the next draws could bring.

A group of cards is a mask of places in the hand. Eleven bits are free on a board, and listing the
melds once replaces a search for every pair of discard and draw. `place` maps a card to its bit.
The generators yield whenever a hand is so rich in melds that the screen would otherwise stall.
"""

from __future__ import annotations

from gin.robot.deduce import GONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

ALL_PLACES = 2047
# A near-meld's group is `near >> TO_GROUP`, and the card that it lacks `near & LACKING`.
TO_GROUP = 6
LACKING = 63

_SIZES = bytes(bin(group).count("1") for group in range(64))


def find_melds(place: list[int], marks: bytearray) -> tuple[list[int], list[int]]:
    """(melds, near-melds). A near-meld lacks one card that is not gone."""
    melds = []
    nears = []
    for start in range(50):
        if not place[start] | place[start + 1]:
            continue
        group, lacking = 0, -1
        # A run of six or more is two shorter runs.
        for card in range(start, start + min(5, 13 - start % 13)):
            if place[card]:
                group |= place[card]
            elif lacking < 0 and marks[card] < GONE:
                lacking = card
            else:
                break
            if card > start + 1:
                if lacking < 0:
                    melds.append(group)
                else:
                    nears.append(group << TO_GROUP | lacking)
    for rank in range(13):
        whole = place[rank] | place[rank + 13] | place[rank + 26] | place[rank + 39]
        if not whole & whole - 1:
            continue
        for suits in (7, 11, 13, 14, 15):
            group, lacking = 0, -1
            for suit in range(4):
                card = suit * 13 + rank
                if suits >> suit & 1:
                    group |= place[card]
                    if not place[card]:
                        lacking = card if lacking == -1 and marks[card] < GONE else -2
            if lacking == -1:
                melds.append(group)
            elif lacking >= 0:
                nears.append(group << TO_GROUP | lacking)
    return melds, nears


def prospects_of(card: int, live: bytearray) -> int:
    """The live ways to make a meld of this card with two draws, in hundredths."""
    rank = card % 13
    below = live[card - 1] if rank else 0
    above = live[card + 1] if rank < 12 else 0
    first, second, third = live[card - 39], live[card - 26], live[card - 13]
    ways = below * above + first * second + second * third + third * first
    if rank > 1:
        ways += below * live[card - 2]
    if rank < 11:
        ways += above * live[card + 2]
    return ways // 100


def find_layouts(melds: list[int]) -> Generator[None, None, list[int]]:
    """Every group that melds can cover without sharing a card, the empty one included."""
    layouts = [0]
    for meld in melds:
        if len(layouts) > 24:
            yield
        for index in range(len(layouts)):
            cover = layouts[index] | meld
            if not layouts[index] & meld and cover not in layouts:
                layouts.append(cover)
    return layouts


def find_plans(nears: list[int], layouts: list[int], live: bytearray) -> Generator[None, None, list[int]]:
    """The ways to gin, or to one loose card, by two or three draws that each finish a near-meld.

    `plans_without` reads them.
    """
    groups: list[int] = []
    outs: list[int] = []
    for near in nears:
        if near >> TO_GROUP in groups:
            outs[groups.index(near >> TO_GROUP)] += live[near & LACKING]
        else:
            groups.append(near >> TO_GROUP)
            outs.append(live[near & LACKING])
    # Two near-melds hold four cards or more, which leaves room for one meld of three or four.
    beside = []
    for layout in layouts:
        if _SIZES[layout & 63] + _SIZES[layout >> 6] <= 4:
            beside.append(layout)
    plans = [0] * 52
    work = 0
    for first in range(len(groups)):
        one = groups[first]
        for second in range(first):
            if one & groups[second]:
                continue
            both = one | groups[second]
            weight = outs[first] * outs[second] // 100
            held = _SIZES[both & 63] + _SIZES[both >> 6]
            for layout in beside:
                if not layout & both:
                    size = held + _SIZES[layout & 63] + _SIZES[layout >> 6]
                    if 7 <= size <= 8:
                        _add_plan(plans, 8 - size, layout | both, weight)
                        work += 6
            for third in range(second if held <= 5 else 0):
                group = groups[third]
                if not both & group:
                    size = held + _SIZES[group & 63] + _SIZES[group >> 6]
                    if size <= 7:
                        _add_plan(plans, 9 - size, both | group, weight * outs[third] // 100)
                        work += 6
            work += 4 + len(beside) + second
        if work > 300:
            work = 0
            yield
    return plans


def plans_without(plans: list[int], index: int) -> list[int]:
    """The live ways that can spare the card at this place, in hundredths.

    They are: to gin in two draws, to one loose card in two, to gin in three, and to one loose card in three.
    """
    start = 4 * ((1 << index) % 13)  # Each of the eleven bits leaves a different remainder.
    return plans[start : start + 4]


def _add_plan(plans: list[int], kind: int, needed: int, weight: int) -> None:
    spare = ALL_PLACES ^ needed
    while spare:
        bit = spare & -spare
        plans[4 * (bit % 13) + kind] += weight
        spare ^= bit
