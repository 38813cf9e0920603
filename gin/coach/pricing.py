"""Why not this move: what it costs beside the best, what it gives up, and what it could give away."""

from __future__ import annotations

from gin.coach.facts import breaks_meld, flipped, gains_nothing, gin_outs, outs, unseen
from gin.coach.knocking import EARLY
from gin.coach.throwing import danger_of
from gin.coach.words import about, say, spoken
from gin.engine.cards import held_of, holds
from gin.engine.layout import chains, lay_out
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
        key = "play_on" if best.knocks else "throw"
        if move >= KNOCK:
            key = "gin" if not left else "another" if best.knocks else "knock"
        facts = _of_throw(view, best, chosen, left)
    else:
        card, left = view.pile[-1], 0
        key = "take" if move == TAKE else "pass" if move == PASS else "stock"
        facts = _of_draw(view, best, chosen)
        if move == TAKE and cost < 2 and gains_nothing(view):
            verdict = "idle"  # The expert never makes such a pick-up, so its estimate of one is too kind.
    return spoken(say("pricing", verdict, say("pricing", key, [card], left), cost), *facts)


def _of_throw(view: View, best: Choice, chosen: Choice, left: int) -> list[str]:
    card, live = chosen.card, unseen(view)
    kept = flipped(view.held, card)
    better = view.held if best.move == BIG_GIN else flipped(view.held, best.card)
    least, facts = deadwood(*better), []
    if best.move == BIG_GIN or (best.knocks and not least and (left or not chosen.knocks)):
        facts.append(say("pricing", "big_gin" if best.move == BIG_GIN else "missed"))
    elif left > least and breaks_meld(view.held, card, best.card):
        facts.append(say("pricing", "broken"))
    elif left != least and (best.knocks or not chosen.knocks):
        facts.append(say("pricing", "deadwood", left, least))
    if not (chosen.knocks or (best.knocks and facts)):  # A small panel has no room for all three.
        facts.append(danger_of(view, card))
    if not best.knocks:
        if chosen.knocks:
            facts.append(_exposure(view, kept))
        facts.append(_given_up(better, None if chosen.knocks else kept, live))
    return facts


def _exposure(view: View, kept: list[int]) -> str:
    """What a knock offers the other player."""
    their_turns = (view.turns + 1) // 2
    if their_turns > EARLY:
        return say("pricing", "undercut", their_turns)
    ends = {chain[0] for meld in lay_out(kept)[0] for chain in chains(meld) if chain}
    count = len([card for card in ends if not (holds(view.held, card) or holds(held_of(view.pile), card))])
    return say("pricing", "lay_offs", count) if count else ""


def _given_up(better: list[int], kept: list[int] | None, live: list[int]) -> str:
    """The draws that would serve the better hand, and not the one kept. After a knock none is kept."""
    for key, draws in (("gin_outs", gin_outs), ("outs", outs)):
        still = draws(kept, live) if kept else []
        lost = [card for card in draws(better, live) if card not in still]
        if lost:
            return say("pricing", key, lost)
    return say("pricing", "none")


def _of_draw(view: View, best: Choice, chosen: Choice) -> list[str]:
    card, held, live = view.pile[-1], view.held, unseen(view)
    if view.last_chance:
        return [
            say("pricing", "last")
            if chosen.move == PASS
            else say("pricing", "undercut", (view.turns + 1) // 2)
        ]
    if chosen.move == TAKE:
        key = "meld" if outs(held, held_of((card,))) else "swap"
        return [say("pricing", key, [chosen.card]), say("pricing", "seen"), _given_up(held, None, live)]
    melding, left = outs(held, live), after_discard(flipped(held, card), best.card)
    return [
        say("pricing", "wanted", [card], deadwood(*held), left),
        say("pricing", "chance", melding) if melding and chosen.move != PASS else "",
    ]
