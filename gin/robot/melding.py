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

_SIZES = bytes(bin(group).count("1") for group in range(64))


def find_melds(place: list[int], marks: bytearray) -> tuple[list[int], list[int]]:
    """(melds, near-melds). A near-meld lacks one card that is not gone, and is `group << 6 | card`."""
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
                    nears.append(group << 6 | lacking)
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
                nears.append(group << 6 | lacking)
    return melds, nears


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

    For each card there are four counts of the live ways that can spare it, in hundredths: gin in two, one
    loose card in two, gin in three and one loose card in three. They begin at 4 times its bit modulo 13,
    which differs for each of the eleven bits.
    """
    groups: list[int] = []
    outs: list[int] = []
    for near in nears:
        if near >> 6 in groups:
            outs[groups.index(near >> 6)] += live[near & 63]
        else:
            groups.append(near >> 6)
            outs.append(live[near & 63])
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


def _add_plan(plans: list[int], kind: int, needed: int, weight: int) -> None:
    spare = 2047 ^ needed
    while spare:
        bit = spare & -spare
        plans[4 * (bit % 13) + kind] += weight
        spare ^= bit
