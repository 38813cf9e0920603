"""A game of two to four players: who sits where, the hand in play, and the sheet."""

from __future__ import annotations

from gin.engine.hand import Hand
from gin.engine.rules import DEAL_IN_TURN, DRAWN, LOSER_DEALS
from gin.engine.sheet import NOBODY
from gin.engine.shuffle import lot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.sheet import Sheet


def first_seats(players: int, number: int) -> tuple[int, int]:
    """(non-dealer, dealer) by lot. With three, the other player sits out."""
    drawn = lot(number, 6)
    out = drawn // 2 if players == 3 else 2
    pair = [player for player in range(3) if player != out]
    return pair[1 - drawn % 2], pair[drawn % 2]


def partners_table(hands: int) -> tuple[int, int]:
    """Of four players, the two who meet once so many hands have been played."""
    return 2 * (hands % 2), 1 + 2 * ((hands + hands // 2) % 2)


def seats_after(sheet: Sheet, hands: int, seats: tuple[int, int]) -> tuple[int, int]:
    """Once so many hands have been played, the last of them from these seats."""
    winner = sheet.box(hands - 1)[0]
    first, dealer = seats
    swap = False
    if winner != NOBODY:
        rule = sheet.rules.next_dealer
        swap = rule == DEAL_IN_TURN or (winner == dealer % sheet.sides) == (rule == LOSER_DEALS)
    if sheet.players == 3 and winner != NOBODY:
        # The newcomer takes the loser's seat, and with it any deal that falls to the loser.
        newcomer = 3 - first - dealer
        first, dealer = (first, newcomer) if winner == first else (newcomer, dealer)
    elif sheet.players == 4:
        pair = partners_table(hands)
        first, dealer = pair[first % 2], pair[dealer % 2]
    return (dealer, first) if swap else (first, dealer)


class Match:
    """`seats` is (non-dealer, dealer), as player numbers."""

    def __init__(self, sheet: Sheet, seats: tuple[int, int], number: int, moves: bytes = b"") -> None:
        self.sheet = sheet
        self._deal(seats, number, moves)

    def side(self, player: int) -> int:
        return player % self.sheet.sides

    def finish_hand(self, winning_seat: int, ending: int, points: int, next_number: int) -> None:
        """Writes the hand on the sheet and, unless that ends the game, seats and deals the next."""
        sheet = self.sheet
        side = 0 if ending == DRAWN else self.side(self.seats[winning_seat])
        sheet.write(side, ending, points, sheet.rules.multiplier(self.hand.view.upcard) > 1)
        if sheet.winner == NOBODY:
            self._deal(seats_after(sheet, len(sheet), self.seats), next_number, b"")

    def _deal(self, seats: tuple[int, int], number: int, moves: bytes) -> None:
        totals = self.sheet.totals()
        self.seats = seats
        scores = totals[self.side(seats[0])], totals[self.side(seats[1])]
        self.hand = Hand(number, self.sheet.rules, scores, moves)
