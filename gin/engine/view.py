"""What one seat sees of a hand. The robot, the coach and the table screen get nothing else."""

from __future__ import annotations

from gin.engine.cards import cards_in, flip, held_of, holds, name
from gin.engine.melds import after_discard, deadwood
from gin.engine.moves import BIG_GIN, DISCARD, DRAW, KNOCK, OFFER, OVER, PASS, STOCK, TAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from gin.engine.rules import Rules

TURN_LIMIT = 100
DEAD_STOCK = 2  # The last two cards are never drawn.


class View:
    """Seat 0 is the non-dealer and seat 1 the dealer. `scores` is (this seat's, the other's).

    An `upcard` of -1 is for the eleven-card deal, where the non-dealer begins with a discard.
    """

    entered = False  # Whether it was entered by a player, and so lacks the moves that led to it.

    def __init__(
        self, rules: Rules, seat: int, cards: Iterable[int], upcard: int, scores: tuple[int, int] = (0, 0)
    ) -> None:
        self.rules = rules
        self.seat = seat
        self.scores = scores
        self.held = held_of(cards)
        self.upcard = upcard  # The first one, which may set the limit and the stakes.
        self.knock_limit = rules.limit(upcard)
        self.pile = bytearray([upcard] * (upcard >= 0))
        self.stock = 31
        self.moves = bytearray()
        self.turn = 0  # The seat to move; once the hand is over, the seat that ended it.
        self.phase = OFFER if upcard >= 0 else DISCARD
        self.turns = 0  # Finished turns, of both seats together.
        self.drawn = -1  # The card that this seat has just drawn, until it discards.
        self.taken = -1  # The card just taken from the pile by the seat to move.
        self.their_picks = [0, 0, 0, 0]  # Taken from the pile and still held.
        self.their_discards = [0, 0, 0, 0]
        self.their_refusals = [0, 0, 0, 0]  # Left on top of the pile.

    @property
    def last_chance(self) -> bool:
        """Whether the fiftieth card is on offer, or has been taken: the seat to move goes out or passes."""
        return self.stock == DEAD_STOCK and (self.phase == OFFER or self.taken >= 0)

    def refusal(self, move: int) -> str:
        """Why this seat may not make the move, or "" if it may."""
        phase = self.phase
        if phase == OVER:
            return "the hand is over"
        if self.turn != self.seat:
            return "it is not your turn"
        if not (0 <= move < 52 or KNOCK <= move < KNOCK + 52 or PASS <= move <= BIG_GIN):
            return "there is no such move"
        if phase == OFFER:
            if move == TAKE and self.last_chance and not self._goes_out_with(self.pile[-1]):
                return "take the last card only to go out"
            return "" if move in (TAKE, PASS) else "take the upcard or pass"
        if phase == DRAW:
            if move == TAKE and not self.turns:
                return "both passed, so draw from the stock"
            return "" if move in (TAKE, STOCK) else "draw a card first"
        if move == BIG_GIN:
            if not self.rules.big_gin:
                return "these rules have no big gin"
            return "big gin needs all 11 cards in melds" if deadwood(*self.held) else ""
        if move >= PASS:
            return "you have drawn, so discard"
        card = move % KNOCK
        if not holds(self.held, card):
            return "you do not hold " + name(card)
        if card == self.taken:
            return "you just took " + name(card)
        if move < KNOCK and self.last_chance:
            return "you took the last card, so go out"
        left = after_discard(self.held, card) if move >= KNOCK else 0
        return f"deadwood {left} is over the limit of {self.knock_limit}" if left > self.knock_limit else ""

    def knocks(self) -> list[int]:
        """The cards that this seat may throw to knock."""
        # A discard sheds ten points at most, and asking about every card takes a board 10 ms.
        near = self.phase == DISCARD and deadwood(*self.held) <= self.knock_limit + 10
        return [card for card in cards_in(self.held) if not self.refusal(KNOCK + card)] if near else []

    def see(self, move: int, drawn: int = -1) -> None:
        """Follows a legal move by either seat. `drawn` is the card, if this seat drew from the stock."""
        mine = self.turn == self.seat
        self.moves.append(move)
        if not mine and move in (PASS, STOCK):
            top = self.pile[-1]
            self.their_refusals[top // 13] |= 1 << top % 13
        if move == PASS and self.last_chance:
            self.phase = OVER
        elif move == PASS:
            self.phase = DRAW if self.turn else OFFER
            self.turn ^= 1
        elif move in (STOCK, TAKE):
            self.phase = DISCARD
            if move == TAKE:
                drawn = self.taken = self.pile[-1]
                self.pile = self.pile[:-1]  # A board's bytearray has no pop().
            else:
                self.stock -= 1
            if mine:
                self.drawn = drawn
                flip(self.held, drawn)
            elif move == TAKE:
                flip(self.their_picks, drawn)
        else:
            if move != BIG_GIN:
                self._see_discard(move % KNOCK, mine)
            self.drawn = self.taken = -1
            self.turns += 1
            spent = self.stock == DEAD_STOCK
            if move >= KNOCK or self.turns == TURN_LIMIT or (spent and not self.rules.fiftieth_card):
                self.phase = OVER
            else:
                self.phase = OFFER if spent else DRAW
                self.turn ^= 1

    def _goes_out_with(self, card: int) -> bool:
        """Eleven cards in melds can always spare one, but that may be only the card just taken."""
        held = list(self.held)
        flip(held, card)
        if self.rules.big_gin and not deadwood(*held):
            return True
        return any(after_discard(held, other) <= self.knock_limit for other in cards_in(self.held))

    def _see_discard(self, card: int, mine: bool) -> None:
        self.pile.append(card)
        if mine:
            flip(self.held, card)
        else:
            self.their_discards[card // 13] |= 1 << card % 13
            self.their_picks[card // 13] &= ~(1 << card % 13)
