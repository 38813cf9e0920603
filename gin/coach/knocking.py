"""Why to knock, or to play on.

Of the reasons to knock that hold, the coach gives the strongest: it asks the network about the position
with each reason taken away, and sees which makes the knock lose most.
"""

from __future__ import annotations

from gin.coach.facts import Dangers, flipped, gin_outs, least_left, outs, unseen
from gin.coach.throwing import new_meld
from gin.coach.words import say, spoken
from gin.engine.cards import cards_in
from gin.engine.melds import after_discard, deadwood
from gin.engine.moves import BIG_GIN, KNOCK, PASS
from gin.engine.view import DEAD_STOCK
from gin.robot.inputs import (
    DEADWOOD,
    FEW_TURNS,
    FREE_GIN_OUTS,
    FRESH_PICKUP,
    GIN_CHANCE,
    GIN_OUTS,
    I_AM_CLOSE,
    LOW_DEADWOOD,
    MY_SCORE,
    SHORT_STOCK,
    SPARE_GIN_OUTS,
    STOCK_LEFT,
    THEIR_PICKUPS,
    THEIR_TURNS,
)
from gin.robot.network import Network

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Generator

    from gin.engine.view import View
    from gin.robot.network import Choice

EARLY = 4  # Turns of the other player's. After more, a knock is late.
_FEW_CARDS = 6  # In the stock: each player has at most two draws to come.


def why_knock(view: View, best: Choice, rival: int) -> Generator[None, None, str]:
    """Either the best move or the `rival` that the player may have in mind goes out."""
    if best.move == BIG_GIN:
        return say("knocking", "big_gin")
    kept, anew = flipped(view.held, best.card), new_meld(view.held, best.card)
    left = deadwood(*kept)
    if not left:
        return spoken(anew, say("knocking", "gin", [best.card]))
    gins = gin_outs(kept, unseen(view))
    yield
    if not best.knocks:
        pick = Dangers(view).fed_pick(best.card)
        risk = say("throwing", "risk", [pick]) if pick >= 0 else ""
        return spoken(anew, _why_wait(view, best.card, gins), risk)
    rival_left = after_discard(view.held, rival - KNOCK) if KNOCK <= rival < PASS else 0
    if rival_left > left:
        reason = say("knocking", "deadwood", [rival - KNOCK], rival_left)
    elif view.stock == DEAD_STOCK:
        key = "bound" if view.last_chance else "last_offer" if view.rules.fiftieth_card else "last"
        reason = say("knocking", key)
    else:
        key, fact = yield from _weightiest(view, best, left, len(gins))
        reason = say("knocking", key, fact, gins)
    return spoken(anew, say("knocking", "knock", [best.card], left), reason)


def _why_wait(view: View, card: int, gins: list[int]) -> str:
    """The lessons teach an early knock, so an early wait is given as the exception that it is."""
    their_turns = (view.turns + 1) // 2
    if view.stock == DEAD_STOCK:
        return say("knocking", "offer_it" if view.rules.fiftieth_card else "draw_it", [card])
    if gins:
        return say("knocking", "wait_late" if their_turns > EARLY else "wait", [card], len(gins), gins)
    if their_turns > EARLY:
        return say("knocking", "undercut", [card], their_turns)
    melding, least = outs(flipped(view.held, card), unseen(view)), least_left(view.held, view.taken)
    return say("knocking", "improve" if melding else "small", [card], len(melding), melding, least)


def _weightiest(view: View, best: Choice, left: int, gins: int) -> Generator[None, None, tuple[str, int]]:
    """The reason to knock: its words and its figure."""
    picks, their_turns = len(cards_in(view.their_picks)), (view.turns + 1) // 2
    need = view.rules.target - view.scores[0]
    # Whether a reason holds, its words and figure, and inputs with the values that take it away.
    reasons = (
        (view.stock <= _FEW_CARDS, "short", view.stock - DEAD_STOCK, {STOCK_LEFT: 18, SHORT_STOCK: 0}),
        (
            their_turns <= EARLY,
            "early" if their_turns else "first",
            their_turns,
            {STOCK_LEFT: 18, THEIR_TURNS: 7, FEW_TURNS: 0},
        ),
        (view.scores[0] and 0 < need <= 20, "ahead", need, {MY_SCORE: 29, I_AM_CLOSE: 0}),
        (not gins, "no_gin", 0, {GIN_OUTS: 14, GIN_CHANCE: 8, SPARE_GIN_OUTS: 17, FREE_GIN_OUTS: 12}),
        (picks > 1, "picks", picks, {THEIR_PICKUPS: 0, FRESH_PICKUP: 0}),
        (left <= 3, "low", 0, {DEADWOOD: 6, LOW_DEADWOOD: 6}),
    )
    least, key, fact = 0, "sure", gins
    with Network() as network:
        for applies, words, figure, without in reasons:
            if applies:
                lead = yield from _lead(network, best.inputs, without)
                if lead < least or key == "sure":
                    least, key, fact = lead, words, figure
    return key, fact


def _lead(network: Network, inputs: array[int], changes: dict[int, int]) -> Generator[None, None, int]:
    """How far a knock is ahead of playing on, with some inputs changed."""
    inputs = inputs[:]
    for place in changes:
        inputs[place] = changes[place]
    play_on, knock, _ = yield from network.judge(inputs)
    return knock - play_on
