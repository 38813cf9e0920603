"""Why not this move: what it costs beside the best, and what is wrong with it.

The guard warns in these words, so they have nothing in the move's favour.
"""

from __future__ import annotations

from gin.coach.facts import breaks_meld, flipped, gin_outs, hoped_for, least_left, melds_how, outs, unseen
from gin.coach.knocking import why_wait
from gin.coach.throwing import choice_of, more_danger, more_deadwood
from gin.coach.words import about, say, spoken
from gin.engine.melds import after_discard, deadwood
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, PASS, TAKE
from gin.engine.view import DEAD_STOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View
    from gin.robot.network import Choice


def why_not(view: View, choices: list[Choice], move: int) -> str:
    """`move` is among the choices, and is not the first."""
    best, chosen = choices[0], choice_of(choices, move)
    cost = about(best.worth - chosen.worth)
    verdict, card, left = "costly" if cost else "close", chosen.card, 0
    if view.phase == DISCARD:
        left, facts = after_discard(view.held, card), _of_throw(view, best, chosen)
        if move < KNOCK:
            key = "play_on" if best.move == KNOCK + move else "throw"
        else:
            key = "knock" if left else "gin"
            verdict = verdict if left or facts else "same"
    else:
        card, facts = view.pile[-1], _of_draw(view, chosen)
        key = "take" if move == TAKE else "pass" if move == PASS else "stock"
        # The expert seldom makes a pick-up that melds nothing, so its estimate of one is too kind.
        if move == TAKE and cost < 2 and melds_how(view.held, card) != "fits":
            verdict = "idle"
    return spoken(say("pricing", verdict, say("pricing", key, [card], left), cost, [card]), facts)


def _of_throw(view: View, best: Choice, chosen: Choice) -> str:
    if best.move == BIG_GIN:
        return say("pricing", "big_gin")
    card, least = chosen.card, after_discard(view.held, best.card)
    more = more_deadwood(view, best.card, card)
    missed = say("pricing", "could_knock" if least else "could_gin", least)
    if chosen.knocks:
        return why_wait("pricing", view, best.card) if not best.knocks else missed if more else ""
    count = ""
    if more:
        count = say("pricing", "broken") if breaks_meld(view.held, card, best.card) else say("pricing", *more)
    if best.knocks:
        return spoken(count, missed)
    danger = more_danger(view, best.card, card)
    risk = say("pricing", *danger) if danger else ""
    if view.stock == DEAD_STOCK:  # No draw is to come.
        return risk if view.rules.fiftieth_card else ""
    return spoken(count, risk, _given_up(view, best.card, card))


def _given_up(view: View, better: int, card: int) -> str:
    """The draws that would serve the hand after the better throw, and not after this one."""
    live = unseen(view)
    for key, draws in (("gin_outs", gin_outs), ("outs", outs)):
        still = draws(flipped(view.held, card), live)
        lost = [other for other in draws(flipped(view.held, better), live) if other not in still]
        if lost:
            return say("pricing", key, lost)
    return ""


def _of_draw(view: View, chosen: Choice) -> str:
    card, held = view.pile[-1], view.held
    if view.last_chance:
        return say("pricing", "last_take" if chosen.move == TAKE else "last_pass")
    if chosen.move == TAKE:
        gin, wanted = hoped_for(view, held)
        return spoken(
            say("pricing", melds_how(held, card) or "swap", [chosen.card]),
            say("pricing", "draw_gin" if gin else "draw", wanted) if wanted else "",
        )
    least = least_left(flipped(held, card), card)
    key = "wanted" if least > view.knock_limit else "wanted_knock" if least else "wanted_gin"
    return say("pricing", key, [card], deadwood(*held), least)
