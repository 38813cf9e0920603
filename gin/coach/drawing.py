"""Why to take the upcard, or to leave it."""

from __future__ import annotations

from gin.coach.facts import flipped, hoped_for, least_left, melds_how, thirds, touching, unseen
from gin.coach.throwing import line_of_hopes
from gin.coach.words import say, spoken
from gin.engine.cards import held_of, holds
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
    taken = flipped(view.held, card)
    kept, least = flipped(taken, best.card), least_left(taken, card)
    left = deadwood(*kept)
    if not left or view.last_chance:
        return say("drawing", "last_take" if left else "gin", [card], left)
    key, line = "drop" if least > view.knock_limit else "knock", ""
    if key == "knock" and not best.knocks:
        key, line = "keep" if left > least else "wait", line_of_hopes(view, kept)
    count = say("drawing", key, deadwood(*view.held), least, left)
    for meld in lay_out(kept)[0]:
        if card in meld:
            return spoken(say("drawing", "meld", [card], touching(held_of(meld), card)), count, line)
    partners, wanted = _near_melds(view, kept, card)
    near = partners and key == "drop"
    return spoken(say("drawing", "near" if near else "swap", [card], partners, wanted), count, line)


def _why_leave(view: View, choices: list[Choice], card: int) -> str:
    held = view.held
    now, least = deadwood(*held), least_left(flipped(held, card), card)
    partners, (gin, wanted) = _near_melds(view, held, card)[0], hoped_for(view, held)
    if now > least <= view.knock_limit:
        key = "low_knock"
    else:
        key = melds_how(held, card) or ("pair" if partners else "low" if now > least else "idle")
    move = say("drawing", "pass" if choices[0].move == PASS else "stock")
    hopes = "ready" if not now else "gin_outs" if gin else "outs" if wanted else ""
    return spoken(
        say("drawing", key, move, [card], least, now - least, partners[:2], [choices[1].card]),
        hopes and say("drawing", hopes, len(wanted), wanted),
    )


def _near_melds(view: View, held: list[int], card: int) -> tuple[list[int], list[int]]:
    """(the loose cards that make a near-meld with this one, the live cards that would complete them)."""
    live, partners, wanted = unseen(view), [], set()
    for partner in touching(held_of(lay_out(held)[1]), card):
        found = [third for third in thirds(card, partner) if holds(live, third)]
        if found:
            partners.append(partner)
            wanted.update(found)
    return partners, sorted(wanted)
