"""A game as it is saved: its setup, its match, what the robots have noticed, and the hand before."""

from __future__ import annotations

import struct

from gin.engine.hand import Hand
from gin.engine.match import Match
from gin.engine.sheet import NOBODY, Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.setup import Setup

DEAL = "<2BI"  # The non-dealer, the dealer and the deal number.
LAST_HAND = DEAL + "2HB"  # Then the scores before it and whether it was reviewed. Its moves follow.


class Game:
    def __init__(
        self, setup: Setup, seats: tuple[int, int], number: int, lines: bytes = b"", moves: bytes = b""
    ) -> None:
        self.setup = setup
        self.match = Match(Sheet(setup.rules, setup.players, lines), seats, number, moves)
        self.styles = bytearray(16)  # Four bytes a player, written by gin.robot.style.
        self.orders = [b"", b""]  # For each seat that has arranged its cards by hand, those from the left.
        self.last_seats = 0, 1
        self.last_number = 0
        self.last_scores = 0, 0
        self.last_moves = b""  # Empty until a hand has been finished.
        self.last_reviewed = 0  # So that a hand counts once in the coach's figures.

    @property
    def over(self) -> bool:
        return self.match.sheet.winner != NOBODY

    def style(self, player: int) -> bytearray:
        """A copy of what the robots know of how this player plays."""
        return self.styles[4 * player : 4 * player + 4]

    def last_hand(self) -> Hand:
        return Hand(self.last_number, self.setup.rules, self.last_scores, self.last_moves)

    def parts(self) -> dict[str, bytes | bytearray]:
        """Its parts of the save."""
        match = self.match
        last = self.last_seats + (self.last_number,) + self.last_scores + (self.last_reviewed,)
        return {
            "game_setup": self.setup.pack(),
            "deal": struct.pack(DEAL, match.seats[0], match.seats[1], match.hand.number),
            "styles": bytes(self.styles),
            "lines": match.sheet.lines,
            "last_hand": self.last_moves and struct.pack(LAST_HAND, *last) + self.last_moves,
            "orders": bytes((len(self.orders[0]),)) + self.orders[0] + self.orders[1],
            "moves": bytes(match.hand.view.moves),
        }
