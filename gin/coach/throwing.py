"""Why to throw one card rather than another.

The expert's network is asked what the rival would be worth with the best move's deadwood, with its
chances to meld, and with its safety. The part that gains most, and has a plain fact to show, is the reason.
"""

from __future__ import annotations

from micropython import const

from gin.coach.facts import Dangers, flipped, gin_outs, outs, thirds, touching, unseen
from gin.coach.words import about, say
from gin.engine.cards import held_of, holds, points
from gin.engine.layout import after_discard, lay_out
from gin.engine.view import DEAD_STOCK
from gin.robot.network import Network

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from gin.engine.view import View
    from gin.robot.network import Choice

    Reason = tuple[Any, ...] | None  # A key of text/throwing.txt, then its facts.

# Places in `gin.robot.inputs.INPUTS`: where those about deadwood, melding and safety begin, and the end.
_AT_DEADWOOD = const(0)
_AT_LONE_CARDS = const(7)
_AT_LAY_OFFS = const(30)
_AT_DISCARD_POINTS = const(43)


def why_throw(view: View, best: Choice, rival: Choice | None) -> Generator[None, None, str]:
    card = best.card
    move = say("throwing", "throw" if touching(view.held, card) else "lone", [card], points(card))
    if view.stock == DEAD_STOCK and not view.rules.fiftieth_card:
        return say("throwing", "final", [card])
    if rival is None:
        return move + " " + say("throwing", "only")
    gains = []
    with Network() as network:
        plain, _, _ = yield from network.judge(rival.inputs)
        for start, end, reason_in in (
            (_AT_DEADWOOD, _AT_LONE_CARDS, _deadwood),
            (_AT_LONE_CARDS, _AT_LAY_OFFS, _melding),
            (_AT_LAY_OFFS, _AT_DISCARD_POINTS, _safety),
        ):
            mixed = rival.inputs[:start] + best.inputs[start:end] + rival.inputs[end:]
            merit, _, _ = yield from network.judge(mixed)
            gains.append((merit - plain, start, reason_in))
    for gain, _, reason_in in sorted(gains, reverse=True):
        yield
        reason = gain > 0 and reason_in(view, card, rival.card)
        if reason:
            return move + " " + say("throwing", *reason)
    lead = about(best.worth - rival.worth)
    return move + " " + say("throwing", "overall" if lead else "close", [rival.card], lead)


def _deadwood(view: View, card: int, other: int) -> Reason:
    left, rival_left = after_discard(view.held, card), after_discard(view.held, other)
    return ("deadwood", left, [other], rival_left) if left < rival_left else None


def _melding(view: View, card: int, other: int) -> Reason:
    kept, rival_kept, live = flipped(view.held, card), flipped(view.held, other), unseen(view)
    gins, rival_gins = len(gin_outs(kept, live)), len(gin_outs(rival_kept, live))
    if gins > rival_gins:
        return "gin_outs", gins, [other], rival_gins
    loose = held_of(lay_out(kept)[1])
    if not holds(loose, other):
        return "melded", [other]
    melding, rival_melding = outs(kept, live), outs(rival_kept, live)
    for needed in (2, 1):
        for partner in touching(loose, other):
            wanted = [third for third in thirds(other, partner) if third in melding]
            if len(wanted) == needed and any(third not in rival_melding for third in wanted):
                return ("keep_one", "keep_two")[needed - 1], sorted((other, partner)), wanted[:1], wanted[1:]
    if len(melding) > len(rival_melding):
        return "outs", len(melding), [other], len(rival_melding)
    near, rival_near = len(touching(live, card)), len(touching(live, other))
    return ("room", rival_near, [other], near) if rival_near > near else None


def _safety(view: View, card: int, other: int) -> Reason:
    dangers = Dangers(view)
    ways, rival_ways = dangers.ways(card), dangers.ways(other)
    if dangers.must_fit(card):
        return None
    if dangers.must_fit(other):
        return "must_fit", [other], [dangers.fed_pick(other)]
    if dangers.fed_pick(card) < 0:
        pick = dangers.fed_pick(other)
        if pick >= 0:
            return "feeds", [other], [pick]
        if rival_ways and not ways:
            return ("dead",)
        thrown = touching(view.their_discards, card)
        if rival_ways and len(thrown) > len(touching(view.their_discards, other)):
            return "threw", [min(thrown, key=lambda near: abs(near % 13 - card % 13) * 64 + near)], [other]
    return ("ways", ways, [other], rival_ways) if ways < rival_ways else None
