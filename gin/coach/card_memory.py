"""The map of the deck, as one seat knows it."""

from __future__ import annotations

from gin.coach.facts import Dangers, flipped, outs, touching, twins, unseen
from gin.coach.words import say
from gin.engine.cards import cards_in, held_of, holds
from gin.engine.layout import lay_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View

YOURS, SAFE, RISKY, UNSEEN, WANTED, PILE, THEIRS = range(7)


def deck_map(view: View) -> bytearray:
    """What each card is. SAFE and RISKY cards are in the hand, and WANTED ones are unseen."""
    live = unseen(view)
    states = bytearray(bytes((UNSEEN,)) * 52)
    for state, cards in (
        (WANTED, outs(view.held, live)),
        (PILE, view.pile),
        (THEIRS, cards_in(view.their_picks)),
    ):
        for card in cards:
            states[card] = state
    dangers = Dangers(view)
    for card in cards_in(view.held):
        if dangers.fed_pick(card) >= 0:
            states[card] = RISKY
        else:
            states[card] = YOURS if dangers.ways(card) and not twins(view, card) else SAFE
    return states


def describe(view: View, card: int, state: int) -> str:
    key, others = ("yours", "dead", "risky", "unseen", "wanted", "pile", "theirs")[state], []
    if state == RISKY:
        dangers = Dangers(view)
        key, others = "must_fit" if dangers.must_fit(card) else key, [dangers.fed_pick(card)]
    elif state == SAFE and Dangers(view).ways(card):
        key, others = "twin", twins(view, card)[:1]
    elif state == WANTED:
        meld = [meld for meld in lay_out(flipped(view.held, card))[0] if card in meld][0]
        others = touching(held_of(meld), card)
    elif state == PILE and holds(view.their_discards, card):
        key = "thrown"
    return say("memory", key, [card], others)
