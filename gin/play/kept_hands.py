"""The latest hands of a game with one person, which can be looked at again."""

from __future__ import annotations

import struct

from micropython import const

from gin.engine.hand import Hand
from gin.engine.match import partners_table
from gin.engine.moves import DRAW, STOCK, TAKE
from gin.engine.sheet import NOBODY
from gin.play.game import lone_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.outcome import Outcome
    from gin.engine.rules import Rules
    from gin.play.game import Game

# Its size, the person's seat, the deal number, the scores before it, and the points won or lost. The moves
# follow, without the draws from the stock, which the throws imply.
_HEAD = "<2BI2Hh"
_ROOM = const(320)  # Bytes, for kept hands and the score sheet together, so the longest saves grow no longer.


class KeptHand:
    """The person had `seat`, and won or lost `points`."""

    def __init__(self, hand: Hand, seat: int, points: int) -> None:
        self.hand = hand
        self.seat = seat
        self.points = points


def keep_last_hand(game: Game, outcome: Outcome) -> None:
    """If the game's only person played it. The oldest make way."""
    seat, hands = lone_seat(game), game.kept_hands
    if seat >= 0:
        moves = bytes([move for move in game.last_moves if move != STOCK])
        size, (first, dealer) = struct.calcsize(_HEAD) + len(moves), game.last_scores
        hands += struct.pack(_HEAD, size, seat, game.last_number, first, dealer, outcome.points_for(seat))
        hands += moves
    while hands and len(hands) + len(game.match.sheet.lines) > _ROOM:
        hands = hands[hands[0] or 1 :]
    game.kept_hands = hands


def packed_hands(game: Game) -> list[bytes]:
    """The oldest first, each for `played_through`."""
    found, rest = [], game.kept_hands
    while rest:
        found.append(rest[: rest[0]])
        rest = rest[rest[0] or len(rest) :]
    return found


def hands_on_the_sheet(game: Game) -> list[tuple[int, int, bytes]]:
    """The `packed_hands`, each after its line and the player whom the person met in it."""
    sheet, people, players = game.match.sheet, game.setup.people(), game.last_seats
    found: list[tuple[int, int, bytes]] = []
    hands = packed_hands(game) if len(people) == 1 else []
    for line in range(len(sheet) - 1, -1, -1):
        winner = sheet.box(line)[0]
        if sheet.players == 4:
            players = partners_table(line)
        elif sheet.players == 3 and winner != NOBODY and line + 1 < len(sheet):
            players = winner, 3 - sum(players)  # The loser sat out the next hand.
        if hands and people[0] in players:
            found.insert(0, (line, sum(players) - people[0], hands.pop()))
    return found


def played_through(packed: bytes, rules: Rules) -> KeptHand | None:
    """None if it is damaged."""
    size = struct.calcsize(_HEAD)
    if len(packed) <= size:
        return None
    _, seat, number, first, dealer, points = struct.unpack_from(_HEAD, packed)
    try:
        hand = Hand(number, rules, (first, dealer))
        for move in packed[size:]:
            if hand.view.phase == DRAW and move != TAKE:
                hand.play(STOCK)
            hand.play(move)
    except ValueError:
        return None
    return KeptHand(hand, seat, points) if hand.over and seat < 2 else None
