"""A game: its set-up, its match, what it is played for, what the robots have noticed, and the hand before."""

from __future__ import annotations

from gin.engine.hand import Hand
from gin.engine.match import Match
from gin.engine.sheet import NOBODY, Sheet
from gin.robot.style import STYLE_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.setup import Setup

# When a game first had help.
FROM_THE_START = 1
AFTER_A_SCORE = 2
# The kinds of game.
FREE = 0
TOUR = 1
SET = 2
LINKED = 3
DEALS_IN_A_SET = 6


class Event:
    """What a game is played for. A match of the tour has a `club`, and a duplicate set a `set_number`."""

    hints = True  # In a linked game, only if both have agreed.

    def __init__(self, kind: int = FREE, club: int = 0, set_number: int = 0) -> None:
        self.kind = kind
        self.club = club
        self.seasoned = False  # Whether the robot plays as in the tour's second season.
        self.set_number = set_number
        self.scored: list[tuple[int, ...]] = []  # The player's points and par, for each deal of a set so far.


class Game:
    greeting = -1  # The robot's, in a game just begun: 0 for a stranger, or else 1 or 2.
    next_number = -1  # The deal to come, in a linked game whose hand is over.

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
        self.event = Event()
        self.styles = [bytearray(STYLE_SIZE) for _ in range(4)]  # What the robots know of each player.
        self.orders = [b"", b""]  # For each seat that has arranged its cards by hand, those from the left.
        self.last_seats = 0, 1
        self.last_number = 0
        self.last_scores = 0, 0
        self.last_moves = b""  # Empty until a hand has been finished.
        self.last_reviewed = 0  # So that a hand counts once in the coach's figures.
        self.helped = 0  # By a hint or the guard: FROM_THE_START or AFTER_A_SCORE.
        self.kept_hands = b""  # See gin.play.kept_hands.
        self.guided: bytearray | None = None  # Only in a first game: see gin.play.first_game.
        self.first_try: int | None = None  # Only in a replay: see gin.duplicate.both_seats.

    @property
    def kind(self) -> int:
        return self.event.kind

    @property
    def over(self) -> bool:
        return self.match.sheet.winner != NOBODY or len(self.event.scored) == DEALS_IN_A_SET

    def last_hand(self) -> Hand:
        return Hand(self.last_number, self.setup.rules, self.last_scores, self.last_moves)


def note_last_hand(game: Game) -> None:
    """The hand in play, which is over, becomes the one that the showdown and the review look back on."""
    hand = game.match.hand
    game.last_seats, game.last_number, game.last_scores = game.match.seats, hand.number, hand.views[0].scores
    game.last_moves, game.last_reviewed, game.orders = bytes(hand.view.moves), 0, [b"", b""]


def hands_scored(game: Game) -> int:
    """Those of a set count as one game's."""
    return len(game.match.sheet) + len(game.event.scored)


def lone_seat(game: Game) -> int:
    """Where the game's only person sat in the last hand, or -1 if they sat out or are one of several."""
    people = game.setup.people()
    return game.last_seats.index(people[0]) if len(people) == 1 and people[0] in game.last_seats else -1
