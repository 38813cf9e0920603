"""Why to throw one card rather than another.

The best throw is set against a rival: the one that the player may have in mind, or else a tempting one. The
network is asked what the rival would be worth with the best throw's deadwood, with its chances to meld, and
with its safety. The part that gains most, and has a plain fact to show, is the reason. If none has, the hint
gives the margin. A throw that could feed a pick-up always says so.
"""

from __future__ import annotations

from gin.coach.facts import Dangers, flipped, gin_outs, least_left, outs, thirds, touching, twins, unseen
from gin.coach.words import about, say, spoken
from gin.engine.cards import cards_in, held_of, holds, points
from gin.engine.layout import lay_out
from gin.engine.melds import after_discard
from gin.engine.view import DEAD_STOCK
from gin.robot.inputs import ABOUT_DEADWOOD, ABOUT_MELDING, ABOUT_SAFETY, ABOUT_THE_REST
from gin.robot.network import Network

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from gin.engine.view import View
    from gin.robot.network import Choice

    Reason = tuple[Any, ...] | None  # A key of text/throwing.txt, then its facts.

_LETTERS = 90  # So many are sure to fit a panel.


def why_throw(view: View, choices: list[Choice], other: int) -> Generator[None, None, str]:
    """`other` is the throw that the player may have in mind."""
    card, dangers = choices[0].card, Dangers(view)
    if view.stock == DEAD_STOCK and not view.rules.fiftieth_card:
        return say("throwing", "final", [card])
    pick, doubted = dangers.fed_pick(card), other != card
    if not doubted:
        other = _tempting(view, choices, dangers)
    yield
    words, reason = "", None
    if other >= 0:
        reason = yield from _reason(view, choices, other)
        words = say("throwing", *(reason or _margin(choices, other)))
    anew, melded = new_meld(view.held, card), card not in lay_out(view.held)[1]
    if melded and not anew:
        spare = sum(map(len, lay_out(view.held)[0])) - sum(map(len, lay_out(flipped(view.held, card))[0])) < 2
        move = say("throwing", "spare" if spare else "broken", [card])
    elif doubted or anew or (words and pick >= 0):
        move = say("throwing", "rather" if doubted and reason else "throw", [card], [other])
    else:
        move = say("throwing", *_hopes(view, card))
        if len(move + words) > _LETTERS:
            move = say("throwing", "throw", [card])
    if pick >= 0:
        danger = say("throwing", "risky" if reason else "risk", [pick])
    else:
        danger = "" if words else danger_of(view, card, False)
    yield
    melding = outs(flipped(view.held, card), unseen(view))
    return spoken(anew, move, words, danger, say("throwing", "need", melding) if melding else "")


def new_meld(held: list[int], card: int) -> str:
    """Names the meld that takes the place of one on the screen when this card goes, if any does."""
    shown = lay_out(held)[0]
    for meld in lay_out(flipped(held, card))[0]:
        if not any(len(set(meld) & set(old)) > 1 for old in shown):
            return say("throwing", "meld", meld)
    return ""


def danger_of(view: View, card: int, always: bool = True) -> str:
    """What the other player could do with a card. Unless `always`, only what is out of the ordinary."""
    dangers = Dangers(view)
    pick, ways, thrown = dangers.fed_pick(card), dangers.ways(card), twins(view, card)
    if pick >= 0:
        return say("throwing", "must_fit" if dangers.must_fit(card) else "feeds", [card], [pick])
    if thrown or not ways:
        return say("throwing", "twin" if ways else "dead", [card], thrown[:1])
    return say("throwing", "unsure", [card], ways) if always else ""


def _tempting(view: View, choices: list[Choice], dangers: Dangers) -> int:
    """The cheapest throw that avoids the risk of the best, or else one that sheds as much, or -1."""
    card = choices[0].card
    others = [choice.card for choice in choices[1:] if not choice.knocks]
    if dangers.fed_pick(card) < 0:
        left = after_discard(view.held, card)
        others = [other for other in others if after_discard(view.held, other) <= left]
    else:
        others = sorted(cards_in(view.held), key=lambda other: after_discard(view.held, other) * 64 + other)
        others = [other for other in others if other != view.taken and dangers.fed_pick(other) < 0]
    for other in others:
        # A card that the expert did not judge has no margin to fall back on.
        if any(choice.move == other for choice in choices) or _deadwood(view, card, other):
            return other
    return -1


def _hopes(view: View, card: int) -> tuple[Any, ...]:
    """What little is lost with a loose card."""
    held, live = view.held, unseen(view)
    wanted = {third for partner in touching(held, card) for third in thirds(card, partner)}
    left = [third for third in sorted(wanted) if holds(live, third)]
    partners = touching(held_of(lay_out(held)[1]), card)
    if any(holds(held, third) for third in wanted) or len(left) > 1:
        least = least_left(held, view.taken)
        return "least" if after_discard(held, card) == least else "throw", [card], least
    return "one" if left else "gone" if partners else "lone", [card], points(card), left or partners[:1]


def _reason(view: View, choices: list[Choice], other: int) -> Generator[None, None, Reason]:
    best = choices[0]
    # What each part gains, a number that breaks ties, and its reason. These stand if `other` was not judged.
    gains = [(0, 2, _melding), (0, 1, _safety), (0, 0, _deadwood)]
    for rival in choices:
        if rival.move == other:
            gains = []
            with Network() as network:
                plain, _, _ = yield from network.judge(rival.inputs)
                for start, end, reason_in in (
                    (ABOUT_DEADWOOD, ABOUT_MELDING, _deadwood),
                    (ABOUT_MELDING, ABOUT_SAFETY, _melding),
                    (ABOUT_SAFETY, ABOUT_THE_REST, _safety),
                ):
                    mixed = rival.inputs[:start] + best.inputs[start:end] + rival.inputs[end:]
                    merit, _, _ = yield from network.judge(mixed)
                    gains.append((merit - plain, start, reason_in))
    for _, _, reason_in in sorted(gains, reverse=True):
        yield
        reason = reason_in(view, best.card, other)
        if reason:
            return reason
    return None


def _margin(choices: list[Choice], other: int) -> tuple[Any, ...]:
    """Where no plain fact sets two throws apart."""
    lead = about(choices[0].worth - max(choice.worth for choice in choices if choice.move == other))
    return "overall" if lead else "close", [other], lead


def _deadwood(view: View, card: int, other: int) -> Reason:
    left, rival_left = after_discard(view.held, card), after_discard(view.held, other)
    return ("deadwood", left, [other], rival_left) if left < rival_left else None


def _melding(view: View, card: int, other: int) -> Reason:
    kept, rival_kept, live = flipped(view.held, card), flipped(view.held, other), unseen(view)
    gins, rival_gins = gin_outs(kept, live), gin_outs(rival_kept, live)
    if len(gins) > len(rival_gins):
        return "gin_outs", len(gins), [other], len(rival_gins), gins
    loose = held_of(lay_out(kept)[1])
    if not holds(loose, other):
        return ("melded", [other]) if _deadwood(view, card, other) else None
    melding, rival_melding = outs(kept, live), outs(rival_kept, live)
    if len(melding) < len(rival_melding):
        return None
    for needed in (2, 1):
        for partner in touching(loose, other):
            wanted = [third for third in thirds(other, partner) if third in melding]
            if len(wanted) == needed and any(third not in rival_melding for third in wanted):
                return "keep", sorted((other, partner)), tuple(wanted)
    if len(melding) > len(rival_melding):
        return "outs", len(melding), [other], len(rival_melding), melding
    near, rival_near = len(touching(live, card)), len(touching(live, other))
    return ("room", rival_near, [other], near) if rival_near > near + 1 else None


def _safety(view: View, card: int, other: int) -> Reason:
    """A card is never called the safer if card memory, or a count of the ways to meld it, says otherwise."""
    dangers = Dangers(view)
    ways, rival_ways, pick = dangers.ways(card), dangers.ways(other), dangers.fed_pick(other)
    if dangers.must_fit(other) and not dangers.must_fit(card):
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
