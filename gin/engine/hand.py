"""One hand of gin: a deal number plus its moves."""

from __future__ import annotations

from gin.engine.moves import OVER, STOCK, IllegalMoveError
from gin.engine.shuffle import deck
from gin.engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from gin.engine.rules import Rules


class Hand:
    """Knows the hidden cards, and shows each seat its view. Seat 0 is the non-dealer, seat 1 the dealer."""

    def __init__(
        self, number: int, rules: Rules, scores: tuple[int, int] = (0, 0), moves: Iterable[int] = b""
    ) -> None:
        self.number = number
        self.deck = cards = deck(number)
        first, upcard = cards[:10], cards[20]
        if rules.eleven_cards:
            if rules.reads_upcard:
                raise ValueError("eleven cards leave no upcard")
            first, upcard = first + cards[20:21], -1
        self.views = (
            View(rules, 0, first, upcard, scores),
            View(rules, 1, cards[10:20], upcard, (scores[1], scores[0])),
        )
        for move in moves:
            self.play(move)

    @property
    def view(self) -> View:
        """The view of the seat to move, or of the seat that ended the hand."""
        return self.views[self.views[0].turn]

    @property
    def over(self) -> bool:
        return self.views[0].phase == OVER

    def play(self, move: int) -> None:
        """Makes a move for the seat whose turn it is, or raises IllegalMoveError and changes nothing."""
        mover = self.view
        reason = mover.refusal(move)
        if reason:
            raise IllegalMoveError(reason)
        mover.see(move, self.deck[52 - mover.stock] if move == STOCK else -1)
        self.views[1 - mover.seat].see(move)
