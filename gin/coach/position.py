"""A position from a hand with real cards, as the player enters it and then follows it move by move.

It holds the cards, and not the moves, so a slip can always be put right. Any saved bytes are harmless.
"""

from __future__ import annotations

import struct

from micropython import const

from gin.engine.moves import TAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile

# Where a card can be: in the player's hand, on top of the pile, under that, or among their pick-ups.
HELD, TOP, BURIED, PICKED = range(4)
MOST_CARDS = (11, 1, 29, 10)
# The fields of `Position` from `rule_set` on. Its lists follow, each ended by a byte that is no card.
_HEAD = "<2B2HB3bB"
_END = const(255)
_SIZE = const(112)  # It is filled out to this, so that marking a card does not move the rest of the save.
_LATELY = const(2)  # Turns since their latest pick-up, where nobody has said.


class Position:
    """`places` has the cards in each place. A `stock` of 0, and a card of -1, have not been given.

    Following a hand also shows which cards they have `thrown`, in order, and which they `refused`.
    """

    def __init__(self, saved: bytes = b"") -> None:
        self.rule_set = 0  # See gin.play.asking.
        self.scores = 0, 0
        self.new_hand()
        if len(saved) >= struct.calcsize(_HEAD):
            self._read(saved)

    def new_hand(self) -> None:
        self.places: list[list[int]] = [[], [], [], []]
        self.held, self.top, self.buried, self.picks = self.places
        self.thrown: list[int] = []
        self.refused: list[int] = []
        self.stock, self.since_pick = 0, _LATELY
        self.first_upcard = self.drawn = self.taken = -1
        self.their_move = False

    def place_of(self, card: int) -> int:
        """-1 if it is unseen."""
        for place, cards in enumerate(self.places):
            if card in cards:
                return place
        return -1

    def enter(self, card: int, place: int) -> None:
        """Puts an unseen card there, or takes one away that is there. A new top card replaces the old."""
        cards = self.places[place]
        if card in cards:
            cards.remove(card)
        else:
            cards[MOST_CARDS[place] - 1 :] = [card]
        if place == HELD:
            self.drawn = self.taken = -1
        if place in (HELD, TOP):
            self.their_move = False

    def draw(self, move: int, stock: int, card: int = -1) -> None:
        """The player takes the upcard, or draws this card from a stock of so many."""
        self.drawn = self.top.pop() if move == TAKE else card
        self.taken = self.drawn if move == TAKE else -1
        self.held.append(self.drawn)
        self.stock = stock - (move != TAKE)

    def throw(self, stock: int, card: int) -> None:
        self.held.remove(card)
        self._cover(card)
        self.stock, self.drawn, self.taken, self.their_move = stock, -1, -1, True

    def could_throw(self, move: int, card: int) -> bool:
        """Whether they could, after that draw. They cannot keep more pick-ups than a hand has cards."""
        place = self.place_of(card)
        return place == PICKED or (place < 0 and len(self.picks) + (move == TAKE) <= MOST_CARDS[PICKED])

    def follow_them(self, move: int, card: int) -> None:
        """They take the upcard or draw from the stock, and throw this card."""
        if move == TAKE:
            self.picks.append(self.top.pop())
            self.since_pick = 0
        else:
            self.refused += self.top
            self.stock, self.since_pick = self.stock - 1, min(self.since_pick + 1, 99)
        if card in self.picks:
            self.picks.remove(card)
        self._cover(card)
        self.thrown = [other for other in self.thrown if other != card] + [card]
        self.their_move = False

    def out_of_their_hands(self, cards: list[int]) -> list[int]:
        """Those that still lie in the pile or in the player's hand."""
        return [card for card in cards if HELD <= self.place_of(card) < PICKED]

    def pack(self) -> bytes:
        (mine, theirs), cards = self.scores, (self.first_upcard, self.drawn, self.taken, self.their_move)
        packed = struct.pack(_HEAD, self.rule_set, self.stock, mine, theirs, self.since_pick, *cards)
        for row in self.places + [self.out_of_their_hands(known) for known in (self.thrown, self.refused)]:
            packed += bytes(row + [_END])
        return packed + bytes((_END,)) * (_SIZE - len(packed))

    def _cover(self, card: int) -> None:
        self.buried += self.top
        self.top[:] = [card]

    def _read(self, saved: bytes) -> None:
        rows = saved[struct.calcsize(_HEAD) :].split(bytes((_END,)))
        for place, row in enumerate(rows[:4]):
            for card in row:
                if card < 52 and self.place_of(card) < 0:
                    self.enter(card, place)
        self.thrown, self.refused = (self.out_of_their_hands(list(row)) for row in (rows + [b""] * 6)[4:6])
        fields = struct.unpack_from(_HEAD, saved)
        self.rule_set, self.stock, mine, theirs, self.since_pick, upcard, drawn, taken, their_move = fields
        self.scores, self.first_upcard = (mine, theirs), upcard if 0 <= upcard < 52 else -1
        if drawn in self.held and len(self.held) > 10:
            self.drawn, self.taken = drawn, drawn if taken == drawn else -1
        self.their_move = bool(their_move and self.top and self.stock and len(self.held) == 10)


def keep_position(profile: Profile, position: Position) -> None:
    profile.position = position.pack()
    profile.save()
