"""Why to take the upcard, or to leave it."""

from __future__ import annotations

from gin.coach.facts import flipped, gin_outs, least_left, outs, thirds, touching, unseen
from gin.coach.words import say, spoken
from gin.engine.cards import held_of, holds, points
from gin.engine.layout import lay_out
from gin.engine.melds import deadwood
from gin.engine.moves import PASS, TAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View
    from gin.robot.network import Choice


def why_draw(view: View, choices: list[Choice]) -> str:
    best, card = choices[0], view.pile[-1]
    if view.last_chance and best.move == PASS:
        return say("drawing", "last_pass" if choices[1:] else "last_useless", [card])
    if not choices[1:]:
        return say("drawing", "forced")
    return _why_take(view, best, card) if best.move == TAKE else _why_leave(view, choices, card)


def _why_take(view: View, best: Choice, card: int) -> str:
    kept = flipped(flipped(view.held, card), best.card)
    now, left = deadwood(*view.held), deadwood(*kept)
    if not left:
        return say("drawing", "gin", [card])
    if view.last_chance:
        return say("drawing", "last_take", [card], left)
    for meld in lay_out(kept)[0]:
        if card in meld:
            return say("drawing", "meld", [card], touching(held_of(meld), card), now, left)
    words = say("drawing", "knock" if best.knocks else "swap", [card], [best.card], now, left)
    partners, wanted = _near_melds(view, kept, card)
    return spoken(words, say("drawing", "near", partners, wanted)) if partners and not best.knocks else words


def _why_leave(view: View, choices: list[Choice], card: int) -> str:
    held, live = view.held, unseen(view)
    move = say("drawing", "pass" if choices[0].move == PASS else "stock")
    now, taken = deadwood(*held), flipped(held, card)
    if deadwood(*taken) < now + points(card):
        gins, thrown = gin_outs(held, live), choices[1].card
        if gins:
            return say("drawing", "gin_outs", move, [card], len(gins), gins)
        return say("drawing", "costly", move, [card], [thrown], deadwood(*flipped(taken, thrown)))
    saved, partners, melding = (
        now - least_left(taken, card),
        _near_melds(view, held, card)[0],
        outs(held, live),
    )
    key, fact = ("pair", partners[:2]) if partners else ("low", saved) if saved > 0 else ("idle", 0)
    words = say("drawing", key, move, [card], fact)
    return spoken(words, say("drawing", "outs", len(melding), melding)) if melding else words


def _near_melds(view: View, held: list[int], card: int) -> tuple[list[int], list[int]]:
    """(the loose cards that make a near-meld with this one, the live cards that would complete them)."""
    live, partners, wanted = unseen(view), [], set()
    for partner in touching(held_of(lay_out(held)[1]), card):
        found = [third for third in thirds(card, partner) if holds(live, third)]
        if found:
            partners.append(partner)
            wanted.update(found)
    return partners, sorted(wanted)
