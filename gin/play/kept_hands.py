"""Reads the hands that a game has kept, from which its luck is told from its skill."""

from __future__ import annotations

import struct

from gin.engine.hand import Hand
from gin.engine.moves import DRAW, STOCK, TAKE
from gin.play.game import KEPT_HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.rules import Rules
    from gin.play.game import Game


def starts(hands: bytes) -> list[int]:
    places, at = [], 0
    while at < len(hands):
        places.append(at)
        at += hands[at] or len(hands)
    return places


def hand_at(game: Game, at: int) -> tuple[int, int, tuple[int, Rules, tuple[int, int]], bytes] | None:
    """(the person's seat, the points, what `Hand` deals from, the moves), or None if that cannot be."""
    entry, size = game.hands[at : at + game.hands[at]], struct.calcsize(KEPT_HAND)
    if len(entry) <= size:
        return None
    _, seat, number, first, dealer, points = struct.unpack_from(KEPT_HAND, entry)
    deal = number, game.setup.rules, (first, dealer)
    try:
        hand = Hand(*deal)
        for move in entry[size:]:
            if hand.view.phase == DRAW and move != TAKE:
                hand.play(STOCK)
            hand.play(move)
    except ValueError:
        return None
    return (seat, points, deal, bytes(hand.view.moves)) if hand.over and seat < 2 else None
