"""Why to knock, or to play on.

Of the reasons to knock that hold, the coach gives the strongest: it asks the network about the position
with each reason taken away, and sees which makes the knock lose most.
"""

from __future__ import annotations

from gin.coach.facts import flipped, gin_outs, hoped_for, least_left, unseen
from gin.coach.throwing import more_deadwood, new_meld, risk_of, why_rather
from gin.coach.words import say, spoken
from gin.engine.cards import cards_in
from gin.engine.melds import deadwood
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


def why_knock(view: View, choices: list[Choice], rival: int) -> Generator[None, None, str]:
    """The player can go out, and may have the `rival` move in mind."""
    best = choices[0]
    card = best.card
    if best.move == BIG_GIN:
        return say("knocking", "big_gin")
    kept, anew = flipped(view.held, card), new_meld(view.held, card)
    left = deadwood(*kept)
    if not left:
        return spoken(anew, say("knocking", "gin", [card]))
    yield
    if not best.knocks:
        reason = ""
        if view.stock > DEAD_STOCK:
            doubted = card != rival < KNOCK
            reason = (yield from why_rather(view, choices, rival)) if doubted else risk_of(view, card)
        # Beside a word on the card, there is room only for a short one on the knock.
        wait = why_wait("throwing" if reason else "knocking", view, card)
        return spoken(anew, say("throwing", "throw", [card]), reason, wait)
    more = KNOCK <= rival < PASS and more_deadwood(view, card, rival - KNOCK)
    if more:
        reason = say("throwing", *more)
    elif view.stock == DEAD_STOCK:
        key = "bound" if view.last_chance else "last_offer" if view.rules.fiftieth_card else "last"
        reason = say("knocking", key)
    else:
        gins = gin_outs(kept, unseen(view))
        key, fact = yield from _weightiest(view, best, left, len(gins))
        reason = say("knocking", key, fact, gins)
    return spoken(anew, say("knocking", "knock", [card], left), reason)


def why_wait(book: str, view: View, card: int) -> str:
    """Why to throw this card and not knock. Each book words it for its own use.

    The lessons teach an early knock, so an early wait is given as the exception that it is.
    """
    gin, wanted = hoped_for(view, flipped(view.held, card))
    if view.stock == DEAD_STOCK:
        key = "offer_it" if view.rules.fiftieth_card else "draw_it"
    elif view.turns > 2 * EARLY:
        key = "undercut" if not gin else "both" if len(wanted) == 1 else "wait_late"
    else:
        key = "wait" if gin else "improve" if wanted else "small"
    return say(book, key, least_left(view.held, view.taken), len(wanted), wanted)


def _weightiest(view: View, best: Choice, left: int, gins: int) -> Generator[None, None, tuple[str, int]]:
    """The reason to knock: its words and its figure."""
    picks, their_turns = len(cards_in(view.their_picks)), (view.turns + 1) // 2
    need = view.rules.target - view.scores[0]
    # Whether a reason holds, its words and figure, and inputs with the values that take it away.
    reasons = (
        (view.stock <= _FEW_CARDS, "short", view.stock - DEAD_STOCK, {STOCK_LEFT: 18, SHORT_STOCK: 0}),
        (
            their_turns <= EARLY,
            "reckoned" if view.entered else "early" if their_turns else "first",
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
