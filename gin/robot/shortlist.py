"""Rules of thumb for which moves deserve the network's time. The trainer compiles this very file."""

from __future__ import annotations

from gin.engine.cards import points
from gin.robot.deduce import DEAD, MAY_FIT
from gin.robot.melding import LACKING, TO_GROUP
from gin.robot.survey import COUNT, TO_POINTS, best_layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.robot.survey import Survey

_FOLDING_STOCK = 14  # From here on, the safest discard is judged even if it breaks a meld.
_TO_COST = 4
_PLACE = 15


def tempts(now: int, with_card: int, card: int) -> bool:
    """Whether an upcard is worth a thought, given the deadwood without it and with it."""
    return with_card < now + points(card) or points(card) <= 4 or now <= 24


def shortlist(survey: Survey, barred: int, below: int, most: int, margin: int, stock: int) -> list[int]:
    """The places of the few discards that are worth judging, among those that leave less than `below`.

    First is one that leaves the least deadwood. Then come the `most` that cost least by a rough rule, within
    `margin` of the best; a loose card costs 240. With a short `stock`, the safest follows, even from a meld.
    """
    cards, wanted = survey.cards, survey.wanted
    costs = [-1] * 11
    first, least, loose = -1, below, 0
    for index in range(10, -1, -1):
        tally, group = best_layout(survey, index)
        left = tally >> TO_POINTS
        if cards[index] != barred and left < below:
            costs[index] = 5 * left + 240 * (tally & COUNT) + 5 * wanted[cards[index]] // 2
            if left < least:
                first, least, loose = index, left, group | 1 << index
    for near in survey.nears:
        if not near >> TO_GROUP & ~loose:
            for index in range(11):
                if near & 1 << TO_GROUP << index and costs[index] >= 0:
                    costs[index] += survey.live[near & LACKING]
    ranked: list[int] = []  # Each is a cost and a place in one number, which sorts by both.
    for index in range(11):
        if costs[index] >= 0:
            ranked.append(costs[index] << _TO_COST | index)
    ranked.sort()
    places = [first] if ranked else ranked
    for entry in ranked[:most]:
        index = entry & _PLACE
        if index != first and entry - ranked[0] >> _TO_COST <= margin:
            places.append(index)
    if stock <= _FOLDING_STOCK and ranked:
        safest, least = first, 999
        for entry in ranked:
            index = entry & _PLACE
            danger = -1 if survey.fits[index] == DEAD else wanted[cards[index]]
            if danger < least:
                safest, least = index, danger
        if safest not in places:
            places.append(safest)
    return places


def add_safe_card(survey: Survey, places: list[int], barred: int) -> None:
    """If one of these may feed a pick-up, adds the card of no use to them that leaves the least deadwood."""
    feeds, safe, least = False, -1, 9999
    for index in places:
        feeds |= survey.fits[index] >= MAY_FIT
    for index in range(11):
        if feeds and survey.fits[index] == DEAD and survey.cards[index] != barred:
            left = best_layout(survey, index)[0] >> TO_POINTS
            if left <= least:
                safe, least = index, left
    if safe >= 0 and safe not in places:
        places.append(safe)
