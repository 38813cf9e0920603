"""A game as it is saved: its setup, its match, what the robots have noticed, and the hand before."""

from __future__ import annotations

import struct

from gin.engine.hand import Hand
from gin.engine.match import Match
from gin.engine.sheet import NOBODY, Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.setup import Setup

DEAL = "<2BI"  # The non-dealer, the dealer and the deal number.
LAST_HAND = DEAL + "2HB"  # Then the scores before it and whether it was reviewed. Its moves follow.
# Its size, the person's seat, the deal number, the scores before it, and the points won or lost. The moves
# follow, without the draws from the stock, which the throws imply.
KEPT_HAND = DEAL + "2Hh"
GUIDED = "<I3s"  # Of a first game: the deal number and `Game.guided`. Its moves follow.
# When a game first had help.
FROM_THE_START = 1
AFTER_A_SCORE = 2
# What a game is played for.
FREE = 0
TOUR = 1
SET = 2


class Game:
    def __init__(
        self,
        setup: Setup,
        seats: tuple[int, int],
        number: int,
        sheet: Sheet | None = None,
        moves: bytes = b"",
    ) -> None:
        self.setup = setup
        self.match = Match(
            Sheet(setup.rules, setup.players) if sheet is None else sheet, seats, number, moves
        )
        self.styles = bytearray(16)  # Four bytes a player, written by gin.robot.style.
        self.orders = [b"", b""]  # For each seat that has arranged its cards by hand, those from the left.
        self.last_seats = 0, 1
        self.last_number = 0
        self.last_scores = 0, 0
        self.last_moves = b""  # Empty until a hand has been finished.
        self.last_reviewed = 0  # So that a hand counts once in the coach's figures.
        self.helped = 0  # By a hint or the guard: FROM_THE_START or AFTER_A_SCORE.
        self.hands = b""  # The latest, for telling luck from skill: each a KEPT_HAND.
        # Only in a first game: for draws, throws and chances to knock, how often the player has been right.
        self.guided: bytearray | None = None
        self.first_try: int | None = None  # Only in a replay from the other seat: what player 0 made before.
        self.event = (
            b""  # Its kind, unless that is FREE. Then a match's club, or what gin.duplicate.scoring keeps.
        )

    @property
    def kind(self) -> int:
        return sum(self.event[:1])

    @property
    def over(self) -> bool:
        return self.match.sheet.winner != NOBODY or len(self.event) // 4 == 6  # A set's deals, all scored.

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
            "folded": match.sheet.folded,
            "event": self.event,
            "game_setup": self.setup.pack(),
            "deal": struct.pack(DEAL, match.seats[0], match.seats[1], match.hand.number),
            # What grows with each hand lies late in the save, so that little is moved and written again.
            "styles": bytes(self.styles) + bytes((self.helped,)) + self.hands,
            "lines": match.sheet.lines,
            "last_hand": self.last_moves and struct.pack(LAST_HAND, *last) + self.last_moves,
            "orders": bytes((len(self.orders[0]),)) + self.orders[0] + self.orders[1],
            "moves": bytes(match.hand.view.moves),
        }
