"""Why to take the upcard, or to leave it."""

from __future__ import annotations

from gin.coach.facts import flipped, gin_outs, least_left, outs, thirds, touching, unseen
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
    key = (
        "drop" if least > view.knock_limit else "knock" if best.knocks else "keep" if left > least else "wait"
    )
    count = say("drawing", key, deadwood(*view.held), least, left)
    for meld in lay_out(kept)[0]:
        if card in meld:
            return spoken(say("drawing", "meld", [card], touching(held_of(meld), card)), count)
    partners, wanted = _near_melds(view, kept, card)
    return spoken(say("drawing", "near" if partners else "swap", [card], partners, wanted), count)


def _why_leave(view: View, choices: list[Choice], card: int) -> str:
    held, live = view.held, unseen(view)
    now, least = deadwood(*held), least_left(flipped(held, card), card)
    partners, gins = _near_melds(view, held, card)[0], gin_outs(held, live)
    if now > least <= view.knock_limit:
        key = "low_knock"
    elif outs(held, held_of((card,))):
        key = "costly"
    else:
        key = "pair" if partners else "low" if now > least else "idle"
    move, wanted = say("drawing", "pass" if choices[0].move == PASS else "stock"), gins or outs(held, live)
    return spoken(
        say("drawing", key, move, [card], least, now - least, partners[:2], [choices[1].card]),
        say("drawing", "gin_outs" if gins else "outs", len(wanted), wanted) if wanted else "",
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
