"""An evening on the score pad as it is saved: its games, whose deal it is, and the hand being entered."""

from __future__ import annotations

import struct

from gin.engine.sheet import Sheet
from gin.play.setup import Setup
from gin.save.layout import check

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile

# So that the pad always leaves room in the save for a game.
MOST_HANDS = 300
MOST_GAMES = 30

# The fields of `Evening` from `seats` on, how many cards are marked for each hand, and those cards. They have
# a fixed room, so that marking one does not move the rest of the save. Each game but the last follows, as its
# size and its lines.
_HEAD = "<2BHBhB2B21s"
_SIZE = "<H"


class Evening:
    """`games` has the lines of each game's sheet. The last is the one in play.

    `seats` are the sides (non-dealer, dealer) once that game had `seated_at` hands.
    The hand being entered replaces `hand` of `game`, or is new if `hand` is -1. It may be scored `by_cards`,
    and `marked` has the knocker's and the defender's so far.
    """

    def __init__(self, setup: Setup, saved: bytes, lines: bytes) -> None:
        self.setup, self.games = setup, []
        saved = saved or struct.pack(_HEAD, 1, 0, 0, 0, -1, 0, 0, 0, b"")
        fields, at = struct.unpack_from(_HEAD, saved), struct.calcsize(_HEAD)
        self.seats: tuple[int, int] = fields[0], fields[1]
        self.seated_at, self.game, self.hand, self.by_cards = fields[2:6]
        knocker, defender, cards = fields[6:]
        self.marked = [list(cards[:knocker]), list(cards[knocker : knocker + defender])]
        while at < len(saved):
            start = at + struct.calcsize(_SIZE)
            at = start + struct.unpack_from(_SIZE, saved, at)[0]
            self.games.append(saved[start:at])
        self.games.append(lines)

    @property
    def full(self) -> bool:
        return sum(map(len, self.games)) // 2 >= MOST_HANDS

    def sheet(self, game: int = -1) -> Sheet:
        return Sheet(self.setup.rules, self.setup.players, self.games[game])

    def pack(self) -> bytes:
        fields = self.seats + (self.seated_at, self.game, self.hand, self.by_cards)
        knocker, defender = self.marked
        head = struct.pack(_HEAD, *(fields + (len(knocker), len(defender), bytes(knocker + defender))))
        earlier = [struct.pack(_SIZE, len(lines)) + lines for lines in self.games[:-1]]
        return head + b"".join(earlier)


def evening_of(profile: Profile) -> Evening:
    return Evening(Setup(profile.pad_setup), profile.evening, profile.pad_lines)


def check_evening(evening: Evening, saved: bytes) -> None:
    """Raises an error at anything that no pad writes."""
    for game in range(len(evening.games)):
        sides = evening.sheet(game).sides
    (first, dealer), marked = evening.seats, evening.marked[0] + evening.marked[1]
    check(first != dealer and max(first, dealer) < sides and evening.pack() == (saved or evening.pack()))
    check(evening.hand < len(evening.games[evening.game]) // 2)
    check(max(marked + [0]) < 52 and len(set(marked)) == len(marked) <= 21)
