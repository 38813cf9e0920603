"""Why to take the upcard, or to leave it."""

from __future__ import annotations

from gin.coach.facts import flipped, gin_outs, outs, touching, unseen
from gin.coach.words import about, say
from gin.engine.cards import held_of, points
from gin.engine.layout import lay_out
from gin.engine.melds import deadwood
from gin.engine.moves import PASS, TAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View
    from gin.robot.network import Choice


def why_draw(view: View, best: Choice, rival: Choice | None) -> str:
    card, held = view.pile[-1], view.held
    if view.last_chance and best.move == PASS:
        return say("drawing", "last_pass" if rival else "last_useless", [card])
    if rival is None:
        return say("drawing", "forced")
    now, taken = deadwood(*held), flipped(held, card)
    if best.move == TAKE:
        kept = flipped(taken, best.card)
        left = deadwood(*kept)
        if not left:
            return say("drawing", "gin", [card])
        if view.last_chance:
            return say("drawing", "last_take", [card], left)
        for meld in lay_out(kept)[0]:
            if card in meld:
                return say("drawing", "meld", [card], touching(held_of(meld), card), now, left)
        return say("drawing", "knock" if best.knocks else "swap", [card], [best.card], now, left)

    move, live = say("drawing", "pass" if best.move == PASS else "stock"), unseen(view)
    if deadwood(*taken) < now + points(card):
        gins = len(gin_outs(held, live))
        if gins:
            return say("drawing", "gin_instead", move, [card], gins)
        return say("drawing", "costly", move, [card], [rival.card])
    cost = about(best.worth - rival.worth)
    if best.move == PASS and cost:
        return say("drawing", "bluff", [card], cost)
    melding = len(outs(held, live))
    return say("drawing", "better" if melding else "idle", move, [card], melding)
