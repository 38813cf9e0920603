"""Scoring a hand on the pad from both players' cards."""

from __future__ import annotations

from gin.engine.hand import Hand
from gin.engine.moves import KNOCK
from gin.engine.view import View
from gin.score_pad.pad import ELEVEN_MELDED, OWN_COUNT, THEIR_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.outcome import Outcome
    from gin.score_pad.pad import Pad

KNOCKER, DEFENDER, NEITHER = range(3)


def cards_due(pad: Pad, hand: int) -> int:
    return 10 + (hand == KNOCKER and pad.answers[OWN_COUNT] == ELEVEN_MELDED)


def hand_due(pad: Pad) -> int:
    """The one that the next card is marked for."""
    for hand, cards in enumerate(pad.evening.marked):
        if len(cards) != cards_due(pad, hand):
            return hand
    return NEITHER


def holder_of(pad: Pad, card: int) -> int:
    knocker, defender = pad.evening.marked
    return KNOCKER if card in knocker else DEFENDER if card in defender else NEITHER


def mark(pad: Pad, card: int) -> None:
    """Unmarks a card that is marked, and else marks it for a hand that has room."""
    holder, due, marked = holder_of(pad, card), hand_due(pad), pad.evening.marked
    if holder != NEITHER:
        marked[holder].remove(card)
    elif due != NEITHER and len(marked[due]) < cards_due(pad, due):
        marked[due].append(card)


def as_played(pad: Pad) -> Hand:
    """A hand that has ended with the marked cards. Its `Outcome` refuses a knock that the rules forbid."""
    rules, (knocker, defender) = pad.setup.rules, pad.evening.marked
    hand = Hand(0, rules)
    hand.views = View(rules, 0, knocker, pad.upcard()), View(rules, 1, defender, pad.upcard())
    hand.view.moves.append(KNOCK)
    return hand


def take_counts(pad: Pad, outcome: Outcome) -> None:
    """Answers the questions about deadwood from the showdown."""
    assert outcome.showdown
    own, pad.answers[THEIR_COUNT] = outcome.showdown.deadwood
    if pad.answers[OWN_COUNT] != ELEVEN_MELDED:
        pad.answers[OWN_COUNT] = own
