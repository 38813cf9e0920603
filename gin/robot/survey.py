"""All that the discards from eleven cards have in common, worked out once.

A tally is the points of some loose cards and their count in one number, so that one sum and one comparison
serve both. The trainer compiles this very file, so it keeps to integers, bytearrays, lists and tuples.
"""

from __future__ import annotations

from gin.engine.cards import points
from gin.robot.belief import (
    FITS,
    WANTED,
    chance,
    chances_in_stock,
    clues,
    meld_chances,
    possible_melds,
    stage_of,
)
from gin.robot.deduce import GONE, UNSEEN, UNSURE, fit_of
from gin.robot.melding import (
    ALL_PLACES,
    LACKING,
    TO_GROUP,
    find_layouts,
    find_melds,
    find_plans,
    prospects_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

# A tally's points are `tally >> TO_POINTS`, and its cards `tally & COUNT`.
TO_POINTS = 4
COUNT = 15
# A table by group would have 2048 rows. Ours list the groups of the six low places, then of the rest.
_HIGH = 64


class Survey:
    """Places, groups, melds, near-melds, layouts and plans are those of `gin.robot.melding`."""

    def __init__(
        self,
        cards: list[int],
        melds: list[int],
        nears: list[int],
        layouts: list[int],
        plans: list[int],
        outs: list[int],
        prospects: list[int],
        fits: bytearray,
        fit_dangers: bytearray,
        live: bytearray,
        wanted: bytearray,
        melded: bytearray,
        outs_up_to: list[int],
        their_melded: int,
        their_loose: int,
        tallies: list[int],
        tops: bytearray,
    ) -> None:
        self.cards = cards  # From the lowest rank up. A card's index is its place.
        self.melds = melds
        self.nears = nears
        self.layouts = layouts
        self.plans = plans
        self.outs = outs  # The unseen cards that the near-melds lack.
        # By place.
        self.prospects = prospects  # The live ways to meld it with two draws, in hundredths.
        self.fits = fits  # From `gin.robot.deduce.fit_of`.
        self.fit_dangers = fit_dangers  # That it would extend a meld of theirs, in percent.
        # By card, in percent.
        self.live = live  # That it is in the stock.
        self.wanted = wanted  # That it would meld for them. Only for `cards` and `outs`.
        self.melded = melded  # That it is in a meld of theirs.

        self.outs_up_to = outs_up_to  # By points: the stock's cards of so many or fewer, in hundredths.
        self.their_melded = their_melded  # The cards that they should have in melds, in hundredths.
        self.their_loose = their_loose  # The points of the rest.
        # By group.
        self.tallies = tallies
        self.tops = tops  # The tally of its highest card.


def survey_hand(
    table: Sequence[bytes], held: Sequence[int], marks: bytearray, thrown: Sequence[int], picks: Sequence[int]
) -> Generator[None, None, Survey]:
    stage = stage_of(thrown, len(picks))
    their_melds = possible_melds(marks, picks, stage)
    melded, extending = meld_chances(table, marks, their_melds, stage)
    yield
    live = chances_in_stock(table, marks, stage, melded, extending, 10 - len(picks))
    outs_up_to = [0] * 11
    their_melded = their_loose = 0
    for card in range(52):
        if marks[card] < GONE:
            value, odds, locked = points(card), live[card], melded[card]
            outs_up_to[value] += odds
            their_melded += locked
            if odds + locked < 100:
                their_loose += (100 - odds - locked) * value
    for value in range(10):
        outs_up_to[value + 1] += outs_up_to[value]
    yield
    cards: list[int] = []
    place = [0] * 52
    for rank in range(13):
        for suit in range(4):
            if held[suit] >> rank & 1:
                place[suit * 13 + rank] = 1 << len(cards)
                cards.append(suit * 13 + rank)
    tallies, tops = [0] * 96, bytearray(96)
    for index in range(11):
        base, bit = (0, 1 << index) if index < 6 else (_HIGH, 1 << index - 6)
        top = (points(cards[index]) << TO_POINTS) + 1
        for group in range(base, base + bit):
            tallies[group + bit] = tallies[group] + top
            tops[group + bit] = top
    melds, nears = find_melds(place, marks)
    layouts = yield from find_layouts(melds)
    plans = yield from find_plans(nears, layouts, live)
    yield
    wanted, fit_dangers, fits, prospects = bytearray(52), bytearray(11), bytearray(11), [0] * 11
    found = [0] * 12
    for index in range(11):
        card = cards[index]
        fits[index], _ = fit_of(card, marks, their_melds)
        clues(found, card, marks, stage, 0, extending[card], fits[index])
        wanted[card] = chance(table[WANTED], found)
        fit_dangers[index] = chance(table[FITS], found)
        prospects[index] = prospects_of(card, live)
    outs: list[int] = []
    for near in nears:
        card = near & LACKING
        if marks[card] == UNSEEN and card not in outs:
            outs.append(card)
            clues(found, card, marks, stage, melded[card], extending[card], UNSURE)
            wanted[card] = chance(table[WANTED], found)
    their_loose //= 100
    return Survey(
        cards, melds, nears, layouts, plans, outs, prospects, fits, fit_dangers,
        live, wanted, melded, outs_up_to, their_melded, their_loose, tallies, tops,
    )  # fmt: skip


def best_layout(survey: Survey, index: int) -> tuple[int, int]:
    """(tally, group) of the loose cards that are left when the card at this place goes."""
    tallies, gone = survey.tallies, 1 << index
    best, best_loose = 9999, 0
    for layout in survey.layouts:
        if not layout & gone:
            loose = ALL_PLACES ^ gone ^ layout
            tally = tallies[loose & 63] + tallies[_HIGH + (loose >> 6)]
            if tally < best:
                best, best_loose = tally, loose
    return best, best_loose


def after_draws(survey: Survey, index: int) -> Generator[None, None, list[int]]:
    """By card, once the one at this place has gone: the best tally after melding it, and a discard."""
    tallies, tops, layouts, gone = survey.tallies, survey.tops, survey.layouts, 1 << index
    after, work = [9999] * 52, 0
    for near in survey.nears:
        group, card = near >> TO_GROUP, near & LACKING
        if group & gone:
            continue
        group |= gone
        best = after[card]
        for layout in layouts:
            if not layout & group:
                loose = ALL_PLACES ^ group ^ layout
                low, high = loose & 63, _HIGH + (loose >> 6)
                tally = tallies[low] + tallies[high] - (tops[high] or tops[low])
                if tally < best:
                    best = tally
        after[card] = best
        work += 3 + len(layouts)
        if work > 400:
            work = 0
            yield
    return after
