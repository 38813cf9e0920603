"""The weaker levels. They go wrong as people do, and never by chance.

All knock the moment they may, and none keeps track of what the other player has picked up.
"""

from __future__ import annotations

from gin.engine.cards import cards_in, flip, holds, points
from gin.engine.melds import after_discard, deadwood
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, TAKE
from gin.engine.view import View


def half_remembered(view: View, recall: int, scores: tuple[int, int]) -> View:
    """The table without their pick-ups, and with its own discards only among the pile's top `recall`."""
    hazy = View(view.rules, view.seat, cards_in(view.held), view.upcard, scores)
    hazy.phase, hazy.turn, hazy.turns, hazy.taken = view.phase, view.turn, view.turns, view.taken
    hazy.stock, hazy.pile, hazy.moves = view.stock, view.pile[-recall:], view.moves
    return hazy


def amateur_move(view: View, beginner: bool, decline: int) -> int:
    """A beginner's or a casual player's move. `decline` is the one that leaves the upcard."""
    held = view.held
    now = deadwood(*held)
    if view.phase != DISCARD:
        card, with_card = view.pile[-1], list(held)
        flip(with_card, card)
        takes = deadwood(*with_card) <= now
        if beginner:
            # It looks only for matching ranks, and so overlooks runs. At first it takes any match; later
            # a pick-up must lower the deadwood, so that it cannot swap cards for ever.
            takes = paired(held, card) > 0 and (takes or view.turns < 18)
        # The fiftieth card is on offer only to go out with, which they never decline.
        return TAKE if takes or view.last_chance else decline
    if not view.refusal(BIG_GIN):
        return BIG_GIN
    best = 999, 0, 0  # The least cost, then the most points.
    for card in cards_in(held):
        if card != view.taken:
            cost, move = after_discard(held, card), KNOCK + card
            if cost > view.knock_limit:
                # Both cling to a pair, however high, having forgotten whether its partners are in the pile.
                cost += 300 if cost >= now else 100 + paired(held, card) * (20 if beginner else 7)
                move = card
            best = min(best, (cost, -points(card), move))
    _, _, move = best
    return move


def paired(held: list[int], card: int) -> int:
    return holds(held, (card + 13) % 52) | holds(held, (card + 26) % 52) | holds(held, (card + 39) % 52)
