"""Settling a knock: both hands laid out as well as their owners could."""

from __future__ import annotations

from gin.engine.cards import flip, holds, points
from gin.engine.layout import chains, lay_out
from gin.engine.melds import deadwood
from gin.engine.moves import KNOCK, PASS, IllegalMoveError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.engine.hand import Hand
    from gin.engine.rules import Rules

    Layout = tuple[list[list[int]], list[int]]


class Showdown:
    """`melds`, `loose` and `deadwood` are pairs: the knocker's, then the defender's.

    `laid_off` is in an order in which the cards can be laid off. `ending` indexes `rules.ENDINGS`, and
    `points` go to the defender after an undercut, else to the knocker. Eleven cards make a big gin.
    `upcard` is the hand's first, and matters only where the rules look at it.
    `layout` is the knocker's melds and loose cards, for one who did not put down the best.
    """

    def __init__(
        self,
        knocker: Sequence[int],
        defender: Sequence[int],
        rules: Rules,
        upcard: int,
        layout: Layout | None = None,
    ) -> None:
        melds, loose = layout or lay_out(knocker)
        own = sum(map(points, loose))
        eleven = sum(map(len, melds)) + len(loose) == 11
        if eleven and not rules.big_gin:
            raise IllegalMoveError("these rules have no big gin")
        if eleven and own:
            raise IllegalMoveError("big gin needs all 11 cards in melds")
        limit = rules.limit(upcard)
        if own > limit:
            raise IllegalMoveError(f"deadwood {own} is over the knock limit of {limit}")
        self.laid_off, kept = best_defence(melds if own else [], defender)
        their_melds, their_loose = lay_out(kept)
        self.melds = melds, their_melds
        self.loose = loose, their_loose
        theirs = deadwood(*kept)
        self.deadwood = own, theirs
        self.ending, self.points = rules.score(own, theirs, upcard, eleven)


def showdown_of(hand: Hand) -> Showdown | None:
    """None if the hand was drawn."""
    view = hand.view
    last = view.moves[-1]
    if last < KNOCK or last == PASS:
        return None
    return Showdown(view.held, hand.views[1 - view.seat].held, view.rules, view.upcard)


def best_defence(melds: list[list[int]], held: Sequence[int]) -> tuple[list[int], list[int]]:
    """(cards laid off, cards kept). Every way to lay off is tried, as it may break a meld or feed one."""
    ways: list[tuple[list[int], list[int]]] = [([], list(held))]
    for meld in melds:
        for chain in chains(meld):
            for laid, kept in list(ways):
                for card in chain:
                    if not holds(kept, card):
                        break
                    laid, kept = laid + [card], list(kept)
                    flip(kept, card)
                    ways.append((laid, kept))
    return min(ways, key=lambda way: (deadwood(*way[1]), len(way[0]), way[0]))
