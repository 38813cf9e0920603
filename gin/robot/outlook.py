"""Describes each ten-card hand that a discard could leave, and what it is likely to become.

The numbers are the network's inputs, in the order of `gin.robot.inputs.INPUTS`, which explains each.
The trainer compiles this very file, so it keeps to integers, bytearrays, lists and tuples.

A tally is `16 * points + cards`, so that one sum and one comparison serve both.
"""

from __future__ import annotations

from collections import namedtuple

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
from gin.robot.deduce import DEAD, GONE, MUST_FIT, UNSEEN, UNSURE, fit_of
from gin.robot.melding import find_layouts, find_melds, find_plans

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, MutableSequence, Sequence

    Inputs = MutableSequence[int]

FOLDING_STOCK = 14  # From here on, the safest discard is judged even if it breaks a meld.

# All that the discards from eleven cards share.
#   cards     from the lowest rank up; a card's index is its place
#   tallies   for each group of the six low places, then of the five high
#   layouts   and `nears`, as `gin.robot.melding` finds them
#   live      and `wanted`: chances for each card, as `gin.robot.belief` finds them
#   fit       for each place, from `gin.robot.deduce.fit_of`
#   theirs    (the cards that they should have in melds, in hundredths, and the points of the rest)
#   rest      what only `describe_hand` reads, and room for its working
Survey = namedtuple(
    "Survey", ("cards", "tallies", "layouts", "nears", "live", "wanted", "fit", "theirs", "rest")
)


def survey_hand(
    table: Sequence[bytes], held: Sequence[int], marks: bytearray, thrown: Sequence[int], picks: Sequence[int]
) -> Generator[None, None, Survey]:
    stage = stage_of(thrown, len(picks))
    their_melds = possible_melds(marks, picks, stage)
    melded, extending = meld_chances(table, marks, their_melds, stage)
    yield
    live = chances_in_stock(table, marks, stage, melded, extending, 10 - len(picks))
    # The outs of each number of points or fewer.
    cheap = [0] * 11
    their_melded = their_loose = 0
    for card in range(52):
        if marks[card] < GONE:
            value, odds, locked = points(card), live[card], melded[card]
            cheap[value] += odds
            their_melded += locked
            if odds + locked < 100:
                their_loose += (100 - odds - locked) * value
    for value in range(10):
        cheap[value + 1] += cheap[value]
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
        base, bit = (0, 1 << index) if index < 6 else (64, 1 << index - 6)
        top = 16 * points(cards[index]) + 1
        for group in range(base, base + bit):
            tallies[group + bit] = tallies[group] + top
            tops[group + bit] = top
    melds, nears = find_melds(place, marks)
    layouts = yield from find_layouts(melds)
    plans = yield from find_plans(nears, layouts, live)
    yield
    wanted, fits, fit, support = bytearray(52), bytearray(11), bytearray(11), [0] * 11
    found = [0] * 12
    for index in range(11):
        card = cards[index]
        fit[index] = fit_of(card, marks, their_melds)[0]
        clues(found, card, marks, stage, 0, extending[card], fit[index])
        wanted[card] = chance(table[WANTED], found)
        fits[index] = chance(table[FITS], found)
        support[index] = _support(card, live)
    outs: list[int] = []
    for near in nears:
        card = near & 63
        if marks[card] == UNSEEN and card not in outs:
            outs.append(card)
            clues(found, card, marks, stage, melded[card], extending[card], UNSURE)
            wanted[card] = chance(table[WANTED], found)
    rest = tops, cheap, melded, melds, outs, plans, fits, support, [0] * 52, bytearray(52)
    return Survey(cards, tallies, layouts, nears, live, wanted, fit, (their_melded, their_loose // 100), rest)


def _support(card: int, live: bytearray) -> int:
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


def best_layout(survey: Survey, index: int) -> tuple[int, int]:
    """(tally, group) of the loose cards that are left when the card at this place goes."""
    tallies, gone = survey.tallies, 1 << index
    best, best_loose = 9999, 0
    for layout in survey.layouts:
        if not layout & gone:
            loose = 2047 ^ gone ^ layout
            tally = tallies[loose & 63] + tallies[64 + (loose >> 6)]
            if tally < best:
                best, best_loose = tally, loose
    return best, best_loose


def shortlist(survey: Survey, barred: int, below: int, most: int, margin: int, folding: bool) -> list[int]:
    """The places of the few discards that are worth judging, among those that leave less than `below`.

    First is one that leaves the least deadwood. Then come the `most` that cost least by a rough rule, within
    `margin` of the best; a loose card costs 240. When `folding`, the safest follows, even from a meld.
    """
    cards, wanted = survey.cards, survey.wanted
    costs = [-1] * 11
    first, least, loose = -1, below, 0
    for index in range(10, -1, -1):
        tally, group = best_layout(survey, index)
        if cards[index] != barred and tally >> 4 < below:
            costs[index] = 5 * (tally >> 4) + 240 * (tally & 15) + 5 * wanted[cards[index]] // 2
            if tally >> 4 < least:
                first, least, loose = index, tally >> 4, group | 1 << index
    for near in survey.nears:
        if not near >> 6 & ~loose:
            for index in range(11):
                if near & 64 << index and costs[index] >= 0:
                    costs[index] += survey.live[near & 63]
    ranked: list[int] = []
    for index in range(11):
        if costs[index] >= 0:
            ranked.append(costs[index] << 4 | index)
    ranked.sort()
    places = [first] if ranked else ranked
    for entry in ranked[:most]:
        if entry & 15 != first and entry - ranked[0] >> 4 <= margin:
            places.append(entry & 15)
    if folding and ranked:
        safest, least = first, 999
        for entry in ranked:
            danger = -1 if survey.fit[entry & 15] == DEAD else wanted[cards[entry & 15]]
            if danger < least:
                safest, least = entry & 15, danger
        if safest not in places:
            places.append(safest)
    return places


def describe_hand(
    inputs: Inputs, survey: Survey, index: int, limit: int, thrown: bool, shown: int
) -> Generator[None, None, None]:
    """Writes the inputs for the hand without the card at this place, which is `thrown`, or else never taken.

    `shown` is the group of cards that they saw this seat take. The inputs of a discard must be 0 before.
    """
    cards, tallies, layouts, nears, live, wanted, fit, _, rest = survey
    tops, _, _, melds, outs, plans, fits, _, after, foreseen = rest
    gone, discard = 1 << index, cards[index]
    tally, loose = best_layout(survey, index)
    left, top = tally >> 4, tops[64 + (loose >> 6)] or tops[loose & 63]

    # The best tally after each draw that melds, and a discard.
    for card in outs:
        after[card], foreseen[card] = 9999, 0
    touching = exposed = exposed_points = work = 0
    for near in nears:
        group, card = near >> 6, near & 63
        if group & gone:
            continue
        if live[card] and not group & ~loose:
            touching |= group
        if not group & loose and group in melds:
            exposed += 100 - live[card]
            exposed_points += (100 - live[card]) * points(card)
        if group & shown:
            foreseen[card] = 1
        group |= gone
        best = after[card]
        for layout in layouts:
            if not layout & group:
                unmelded = 2047 ^ group ^ layout
                low, high = unmelded & 63, 64 + (unmelded >> 6)
                result = tallies[low] + tallies[high] - (tops[high] or tops[low])
                if result < best:
                    best = result
        after[card] = best
        work += 3 + len(layouts)
        if work > 400:
            work = 0
            yield

    inputs[0] = left  # deadwood
    inputs[1] = min(left, 14)  # low_deadwood
    inputs[2] = 0 if left else 1  # gin
    inputs[3] = 1 if left <= limit else 0  # may_knock
    inputs[4] = tally & 15  # loose_cards
    _next_draw(inputs, survey, tally, top, limit, discard if thrown else -1)
    _loose_cards(inputs, survey, loose, touching, shown & ~gone)
    for kind in range(4):
        ways = plans[4 * (gone % 13) + kind]
        inputs[20 + kind] = 100 * ways // (ways + (1000, 2000, 2000, 3000)[kind])  # From gin_in_two on.
    inputs[37] = exposed // 10  # exposed
    inputs[38] = exposed_points // 100  # exposed_points
    if thrown:
        inputs[39] = wanted[discard]  # danger
        inputs[40] = fits[index]  # fit_danger
        inputs[41] = 1 if fit[index] == MUST_FIT else 0  # must_fit
        inputs[42] = 1 if fit[index] == DEAD else 0  # dead_discard
        inputs[43] = points(discard)  # discard_points
    else:
        inputs[44] = 1  # leaves_upcard


def _next_draw(inputs: Inputs, survey: Survey, tally: int, top: int, limit: int, discard: int) -> None:
    """What the next card could do for the hand."""
    live, wanted = survey.live, survey.wanted
    _, cheap, melded, _, outs, _, _, _, after, foreseen = survey.rest
    left, count = tally >> 4, tally & 15

    # First as if no draw melded, so that it could only replace the top loose card.
    stock, floor = cheap[10], left - (top >> 4)
    knock_outs = stock if left <= limit else cheap[limit - floor] if limit > floor else 0
    low_outs = stock if left <= 4 else cheap[4 - floor] if floor < 4 else 0
    gain, margin = 0, stock * (10 - left) if left < 10 else 0
    for value in range(1, top >> 4):
        gain += cheap[value]
        if floor + value < 10:
            margin += cheap[value]
    meld_gain = meld_outs = stretch_outs = spare_outs = gin_outs = spare_gin_outs = close_outs = 0
    free_outs = free_gin_outs = bait = 0
    for card in outs:
        best = after[card]
        if best >= tally:
            continue
        odds, value = live[card], points(card)
        plain = tally - top + 16 * value + 1 if value < top >> 4 else tally
        if best >= plain:
            continue
        spare = 100 - wanted[card]
        free = 0 if foreseen[card] else spare * (100 - melded[card]) // 100
        free_outs += free
        if discard >= 0 and not (card - discard) % 13:
            bait += free
        if best & 15 < count - 1:
            meld_outs += odds
            spare_outs += spare * value // 10
        elif best & 15 < count:
            stretch_outs += odds
        if not best:
            gin_outs += odds
            spare_gin_outs += spare
            free_gin_outs += free
        elif best & 15 == 1:
            close_outs += odds
        best >>= 4
        plain >>= 4
        meld_gain += odds * (left - best)
        gain += odds * (plain - best)
        if best < 10:
            margin += odds * (min(plain, 10) - best)
        if best <= limit < plain:
            knock_outs += odds
        if best <= 4 < plain:
            low_outs += odds

    inputs[9] = 10 * gain // stock  # draw_gain
    inputs[10] = 10 * meld_gain // stock  # meld_gain
    inputs[11] = meld_outs // 10  # meld_outs
    inputs[12] = stretch_outs // 10  # stretch_outs
    inputs[13] = spare_outs // 10  # spare_outs
    inputs[14] = gin_outs // 10  # gin_outs
    inputs[15] = 100 * gin_outs // stock  # gin_chance
    inputs[16] = spare_gin_outs // 10  # spare_gin_outs
    inputs[17] = close_outs // 10  # close_outs
    inputs[18] = 100 * knock_outs // stock  # knock_chance
    inputs[19] = 100 * low_outs // stock  # low_chance
    inputs[25] = 10 * margin // stock  # knock_margin
    inputs[26] = free_outs // 10  # free_outs
    inputs[27] = free_gin_outs // 10  # free_gin_outs
    inputs[28] = bait // 10  # bait


def _loose_cards(inputs: Inputs, survey: Survey, loose: int, touching: int, shown: int) -> None:
    """What the loose cards cost, promise and risk, and how many cards they have seen taken."""
    cards, wanted, fit = survey.cards, survey.wanted, survey.fit
    _, _, _, _, _, _, fits, support, _, _ = survey.rest
    lone = lone_points = prospects = risk = lay_offs = sure_lay_offs = top_fit = dead = 0
    value = next_value = danger = shown_cards = 0
    safest = 100 if loose else 0
    for other in range(11):
        shown_cards += shown >> other & 1
        if loose >> other & 1:
            card = cards[other]
            next_value, value, danger = value, points(card), wanted[card]
            prospects += support[other]
            lay_offs += fits[other] * value
            risk += danger
            if fits[other] > 50:
                sure_lay_offs += value
            if fits[other] > top_fit:
                top_fit = fits[other]
            if fit[other] == DEAD:
                dead += 1
            if not touching >> other & 1:
                lone += 1
                lone_points += value
                if danger < safest:
                    safest = danger
    inputs[5] = value  # top_loose
    inputs[6] = next_value  # next_loose
    inputs[7] = lone  # lone_cards
    inputs[8] = lone_points  # lone_points
    inputs[24] = prospects // 20  # prospects
    inputs[29] = shown_cards  # shown_cards
    inputs[30] = lay_offs // 10  # lay_offs
    inputs[31] = sure_lay_offs  # sure_lay_offs
    inputs[32] = risk // 10  # loose_danger
    inputs[33] = safest  # next_danger
    inputs[34] = danger  # top_danger
    inputs[35] = top_fit  # top_fit
    inputs[36] = dead  # dead_cards


def situation(
    survey: Survey,
    stock: int,
    thrown: Sequence[int],
    pickups: tuple[int, int],
    needs: Sequence[int],
    stakes: tuple[int, int, int, int],
    style: Sequence[int],
) -> list[int]:
    """The inputs after `took_upcard`, which are the same for every choice.

    `pickups` is how many they hold, and their turns since the latest. `stakes` is the knock limit, the
    bonuses for gin and for an undercut, and whether the fiftieth card may be taken.
    """
    turns = len(thrown)
    last = before = lowest = 10
    low_discards = 0
    for card in thrown:
        before, last = last, points(card)
        if last < lowest:
            lowest = last
        if last <= 5:
            low_discards += 1
    held, since = pickups
    my_need, their_need = needs
    limit, gin_bonus, undercut_bonus, fiftieth_card = stakes
    their_melded, their_loose = survey.theirs
    inputs = [
        stock,
        max(8 - stock, 0),
        1 if stock == 2 else 0,
        fiftieth_card if stock <= 3 else 0,
        min(turns, 16),
        max(5 - turns, 0),
        min(held, 5),
        max(6 - since, 0),
        their_melded // 20,
        their_loose,
        10 - last,
        10 - before,
        10 - lowest,
        min(low_discards, 8),
        100 - min(my_need, 100),
        100 - min(their_need, 100),
        max(30 - my_need, 0),
        max(40 - their_need, 0),
        min(limit, 20),
        min(gin_bonus, 60),
        min(undercut_bonus, 60),
    ]
    for habit in style:
        inputs.append(min(habit >> 3, 20))
    inputs.append(1)
    return inputs


def tempts(now: int, with_card: int, card: int) -> bool:
    """Whether an upcard is worth a thought, given the deadwood without it and with it."""
    return with_card < now + points(card) or points(card) <= 4 or now <= 24
