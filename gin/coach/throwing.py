"""Why to throw one card rather than another.

The best throw is set against a rival: the one that the player may have in mind, or else a tempting one. The
network is asked what the rival would be worth with the best throw's deadwood, with its chances to meld, and
with its safety. The part that gains most, and has a plain fact to show, is the reason. If none has, the hint
gives the margin. A throw that could feed a pick-up always says so.
"""

from __future__ import annotations

from gin.coach.facts import (
    Dangers,
    flipped,
    gin_outs,
    hoped_for,
    least_left,
    outs,
    thirds,
    touching,
    twins,
    unseen,
)
from gin.coach.words import about, say, spoken
from gin.engine.cards import held_of, holds, points
from gin.engine.layout import lay_out
from gin.engine.melds import after_discard, deadwood
from gin.engine.view import DEAD_STOCK
from gin.robot.inputs import ABOUT_DEADWOOD, ABOUT_MELDING, ABOUT_SAFETY, ABOUT_THE_REST
from gin.robot.network import Network

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from gin.engine.view import View
    from gin.robot.network import Choice

    Reason = tuple[Any, ...] | None  # A key of text/throwing.txt and text/pricing.txt, then its facts.

_LETTERS = 88  # So many are sure to fit a panel.


def why_throw(view: View, choices: list[Choice], other: int) -> Generator[None, None, str]:
    """`other` is the throw that the player may have in mind."""
    card, dangers = choices[0].card, Dangers(view)
    if view.stock == DEAD_STOCK:
        return say("throwing", "fiftieth" if view.rules.fiftieth_card else "final", [card])
    if other == card:
        other = _tempting(view, choices, dangers)
    yield
    words = spoken((yield from why_rather(view, choices, other)) if other >= 0 else "", risk_of(view, card))
    if not words:
        thrown, ways = twins(view, card), dangers.ways(card)
        words = say("throwing", "twin" if ways else "dead", [card], thrown[:1]) if thrown or not ways else ""
    anew, move = new_meld(view.held, card), say("throwing", *_hopes(view, card))
    if anew or len(move + words) > _LETTERS:
        move = say("throwing", "throw", [card])
    yield
    return spoken(anew, move, words, line_of_hopes(view, flipped(view.held, card)))


def line_of_hopes(view: View, kept: list[int]) -> str:
    gin, wanted = hoped_for(view, kept)
    return say("throwing", "for_gin" if gin else "need", wanted) if wanted else ""


def new_meld(held: list[int], card: int) -> str:
    """Names the meld that takes the place of one on the screen when this card goes, if any does."""
    shown = lay_out(held)[0]
    for meld in lay_out(flipped(held, card))[0]:
        if not any(len(set(meld) & set(old)) > 1 for old in shown):
            return say("throwing", "meld", meld)
    return ""


def risk_of(view: View, card: int) -> str:
    pick = Dangers(view).fed_pick(card)
    return say("throwing", "risk", [card], [pick]) if pick >= 0 else ""


def _tempting(view: View, choices: list[Choice], dangers: Dangers) -> int:
    """The next best loose card that avoids the risk of the best, or else that sheds as much, or -1."""
    card, loose = choices[0].card, lay_out(view.held)[1]
    risky = dangers.fed_pick(card) >= 0
    for choice in choices[1:]:
        other = choice.card
        if other in loose and (
            dangers.fed_pick(other) < 0 if risky else not more_deadwood(view, card, other)
        ):
            return other
    return -1


def _hopes(view: View, card: int) -> tuple[Any, ...]:
    """What little is lost with a card."""
    held, live, loose = view.held, unseen(view), lay_out(view.held)[1]
    left = after_discard(held, card)
    if card not in loose:
        return "spare" if left <= deadwood(*held) else "broken", [card]
    possible, wanted = 0, []
    for third in {third for partner in touching(held, card) for third in thirds(card, partner)}:
        possible |= holds(live, third) or holds(held, third)
        drawn = flipped(held, third)
        # It must meld this card, and at no other's cost.
        if holds(live, third) and left >= deadwood(*drawn) < after_discard(drawn, card) + points(card):
            wanted.append(third)
    if len(wanted) > 1:
        return "least" if left == least_left(held, view.taken) else "throw", [card], left
    partners = touching(held_of(loose), card)
    key = "one" if wanted else "tied" if possible else "gone" if partners else "lone"
    return key, [card], wanted or partners[:1]


def why_rather(view: View, choices: list[Choice], other: int) -> Generator[None, None, str]:
    """Why the best throw beats the `other`, which is among the choices."""
    best, rival = choices[0], choice_of(choices, other)
    gains = []  # What each part gains, a number that breaks ties, and its reason.
    with Network() as network:
        plain, _, _ = yield from network.judge(rival.inputs)
        for start, end, reason_in in (
            (ABOUT_DEADWOOD, ABOUT_MELDING, more_deadwood),
            (ABOUT_MELDING, ABOUT_SAFETY, _melding),
            (ABOUT_SAFETY, ABOUT_THE_REST, more_danger),
        ):
            mixed = rival.inputs[:start] + best.inputs[start:end] + rival.inputs[end:]
            merit, _, _ = yield from network.judge(mixed)
            gains.append((merit - plain, start, reason_in))
    for _, _, reason_in in sorted(gains, reverse=True):
        yield
        reason = reason_in(view, best.card, other)
        if reason:
            return say("throwing", *reason)
    lead = about(best.worth - rival.worth)
    return say("throwing", "overall" if lead else "close", [other], lead)


def choice_of(choices: list[Choice], move: int) -> Choice:
    return [choice for choice in choices if choice.move == move][0]


def more_deadwood(view: View, card: int, other: int) -> Reason:
    """A difference, since a count would pass over a lower one, or a knock that it allows."""
    more = after_discard(view.held, other) - after_discard(view.held, card)
    return ("deadwood", [other], more, [card]) if more > 0 else None


def _melding(view: View, card: int, other: int) -> Reason:
    kept, rival_kept, live = flipped(view.held, card), flipped(view.held, other), unseen(view)
    gins, rival_gins = gin_outs(kept, live), gin_outs(rival_kept, live)
    if len(gins) > len(rival_gins):
        return "gin_outs", len(gins), [other], len(rival_gins) or "none", gins
    loose = held_of(lay_out(kept)[1])
    if not holds(loose, other):
        return ("melded", [other]) if more_deadwood(view, card, other) else None
    melding, rival_melding = outs(kept, live), outs(rival_kept, live)
    if len(melding) < len(rival_melding):
        return None
    for needed in (2, 1):
        for partner in touching(loose, other):
            wanted = [third for third in thirds(other, partner) if third in melding]
            if len(wanted) == needed and any(third not in rival_melding for third in wanted):
                return "keep", sorted((other, partner)), tuple(wanted)
    if len(melding) > len(rival_melding):
        return "outs", len(melding), [other], len(rival_melding) or "none", melding
    near, rival_near = len(touching(live, card)), len(touching(live, other))
    return ("room", rival_near, [other], near or "none", [card]) if rival_near > near + 1 else None


def more_danger(view: View, card: int, other: int) -> Reason:
    """A card is never called the safer if card memory, or a count of the ways to meld it, says otherwise."""
    dangers = Dangers(view)
    ways, rival_ways, pick = dangers.ways(card), dangers.ways(other), dangers.fed_pick(other)
    # What a pick-up must have made depends on the order of the pick-ups, which an entered position lacks.
    if dangers.must_fit(other) > dangers.must_fit(card) and not view.entered:
        return "must_fit", [other], [pick]
    if dangers.fed_pick(card) >= 0:
        return None
    if pick >= 0:
        return "feeds", [other], [pick]
    if rival_ways and not ways:
        return "safer", [card], [other]
    thrown, rival_thrown = twins(view, card), twins(view, other)
    if thrown and not rival_thrown and 0 < ways <= rival_ways:
        return "threw", thrown[:1], [card], [other]
    if ways < rival_ways and (thrown or not rival_thrown):
        return "ways", [card], ways, [other], rival_ways
    return None
