"""Why not this move: what it costs beside the best, and what is wrong with it.

The guard warns in these words, so they have nothing in the move's favour.
"""

from __future__ import annotations

from gin.coach.facts import breaks_meld, flipped, gin_outs, least_left, outs, unseen
from gin.coach.knocking import why_wait
from gin.coach.throwing import more_danger, more_deadwood
from gin.coach.words import about, say, spoken
from gin.engine.cards import points
from gin.engine.melds import after_discard, deadwood
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, PASS, TAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View
    from gin.robot.network import Choice


def why_not(view: View, choices: list[Choice], move: int) -> str:
    """`move` is among the choices, and is not the first."""
    best, chosen = choices[0], [choice for choice in choices if choice.move == move][0]
    cost = about(best.worth - chosen.worth)
    verdict = "costly" if cost else "close"
    if view.phase == DISCARD:
        card = chosen.card
        left = after_discard(view.held, card)
        key = "throw" if move < KNOCK else "knock" if left else "gin"
        facts = _of_throw(view, best, chosen)
        if key == "gin" and not facts:
            verdict = "same"
    else:
        card, left = view.pile[-1], 0
        key = "take" if move == TAKE else "pass" if move == PASS else "stock"
        taken, now = flipped(view.held, card), deadwood(*view.held)
        if view.last_chance:
            facts = say("pricing", "last_" + key)
        elif move != TAKE:
            least = least_left(taken, card)
            missed = "wanted" if least > view.knock_limit else "wanted_knock" if least else "wanted_gin"
            facts = say("pricing", missed, [card], now, least)
        else:
            melds = deadwood(*taken) < now + points(card)
            facts = spoken(
                say("pricing", "meld" if melds else "swap", [chosen.card]), _given_up(view, view.held)
            )
            if cost < 2 and deadwood(*taken) > now:
                verdict = (
                    "idle"  # The expert seldom makes such a pick-up, so its estimate of one is too kind.
                )
    return spoken(say("pricing", verdict, say("pricing", key, [card], left), cost, [card]), facts)


def _of_throw(view: View, best: Choice, chosen: Choice) -> str:
    if best.move == BIG_GIN:
        return say("pricing", "big_gin")
    card, better = chosen.card, flipped(view.held, best.card)
    more = more_deadwood(view, best.card, card)
    if more and breaks_meld(view.held, card, best.card):
        more = ("broken",)
    count, least = say("pricing", *more) if more else "", deadwood(*better)
    if best.knocks and (more or not chosen.knocks):
        return spoken(count, say("pricing", "could_knock" if least else "could_gin", least))
    if chosen.knocks:
        return "" if best.knocks else why_wait("pricing", view, best.card)
    danger = more_danger(view, best.card, card)
    danger_words = say("pricing", *danger) if danger else ""
    return spoken(count, danger_words, _given_up(view, better, flipped(view.held, card)))


def _given_up(view: View, better: list[int], kept: list[int] | None = None) -> str:
    """The draws that would serve the better hand, and not the one kept. A pick-up gives up them all."""
    live = unseen(view)
    for key, draws in (("gin_outs", gin_outs), ("outs", outs)):
        still = draws(kept, live) if kept else []
        lost = [card for card in draws(better, live) if card not in still]
        if lost:
            return say("pricing", key, lost)
    return ""
