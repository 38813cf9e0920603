"""A fair player by rule of thumb, who can be given a piece of advice. Like a robot, it has only a view."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from gin.engine.cards import cards_in, points
from gin.engine.moves import DISCARD, KNOCK, OFFER, PASS, STOCK, TAKE
from gin.engine.view import View

from ..training.hands import ACES, after_best_discard, bits_of, higher, left, lower, melders, suits
from ..training.sparring import FARSIGHTED, takes


def each(cards: int) -> list[int]:
    return cards_in(suits(cards))


def ranks_of(cards: int) -> int:
    """All the cards of the same ranks."""
    clubs, diamonds, hearts, spades = suits(cards)
    return (clubs | diamonds | hearts | spades) * ACES


def beside(cards: int) -> int:
    """The cards of the same ranks, and their neighbours in suit."""
    return ranks_of(cards) | higher(cards) | lower(cards)


class Seen:
    """A view as 52-bit hands. `turn` counts this seat's own from 1, and `outs` would meld."""

    def __init__(self, view: View) -> None:
        self.view, self.turn = view, view.turns // 2 + 1
        self.hand, self.picks = bits_of(view.held), bits_of(view.their_picks)
        self.thrown = bits_of(view.their_discards)
        self.pile = sum(1 << card for card in view.pile)
        self.loose = self.hand & ~melders(self.hand)
        self.unseen = ~(self.hand | self.pile | self.picks)
        self.outs = melders(self.hand) & self.unseen


class Pupil(NamedTuple):
    """Untaught, it takes what melds, keeps live draws, is wary of pick-ups, and knocks by its eighth turn."""

    knocks: Callable[[Seen, int], bool] = lambda seen, deadwood: seen.turn <= 8 or deadwood <= 4
    wants: Callable[[Seen, int], bool] = lambda seen, card: False  # An upcard that does not meld.
    fears: Callable[[Seen], int] = lambda seen: beside(seen.picks)
    keeps: Callable[[Seen, int], float] = lambda seen, card: 0  # Points that it would pay to keep the card.

    def move(self, view: View) -> int:
        seen = Seen(view)
        if view.phase == DISCARD:
            return self._discard(seen)
        if not view.refusal(TAKE):
            hand, card = seen.hand, view.pile[-1]
            if takes(FARSIGHTED, hand, card):
                return TAKE
            if self.wants(seen, card) and after_best_discard(hand | 1 << card, hand) < left(hand):
                return TAKE
        return PASS if view.phase == OFFER else STOCK

    def _discard(self, seen: Seen) -> int:
        hand, view, feared = seen.hand, seen.view, self.fears(seen)
        lefts = {card: left(hand ^ 1 << card) for card in each(hand) if card != view.taken}
        least, card = min((deadwood, card) for card, deadwood in lefts.items())
        if least <= view.knock_limit and (not least or self.knocks(seen, least)):
            return KNOCK + card

        def cost(card: int) -> float:
            kept = hand ^ 1 << card
            gains = [lefts[card] - left(kept | 1 << out) for out in each(melders(kept) & seen.outs)]
            promise = sum(gain + 8 for gain in gains if gain >= 0) * view.stock / 300
            return lefts[card] - promise + 4 * (feared >> card & 1) + self.keeps(seen, card)

        now = left(hand)
        loose = [card for card, deadwood in lefts.items() if deadwood < now or deadwood == least]
        return min(loose, key=lambda card: (cost(card), -points(card)))
