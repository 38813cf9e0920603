"""A finished hand as a list of turns, which the coach grades one after another."""

from __future__ import annotations

from micropython import const

from gin.coach.grading import Played, marks_in, no_grades, turns_graded
from gin.engine.cards import flip
from gin.engine.moves import KNOCK, PASS, STOCK, TAKE
from gin.robot.style import STYLE_SIZE, remember

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.coach.grading import Grades, Mark
    from gin.engine.hand import Hand
    from gin.play.game import Game

MARKS = 3  # How many of the flagged turns a review leads through: the costliest.
DEALT = 131  # In place of a draw, in the first turn of the eleven-card deal.
_IN_A_TURN = const(5)


class Turn:
    """`draw` is PASS, STOCK or TAKE of that `card`, or DEALT. `move` ended it, with `stock` cards left."""

    def __init__(self, numbers: Sequence[int]) -> None:
        self.seat, self.draw, self.card, self.stock, self.move = numbers


class Review:
    """It is addressed to `seat`. Of its `count` turns, `done` are graded.

    `marks` has each flagged turn, the costliest first. Of `decisions` graded moves, `sound` were not flagged,
    and the rest cost `lost` tenths of a point.
    """

    def __init__(self, played: Played, grades: Grades | None = None) -> None:
        """The styles in `played` are as the hand has left them, and are put back as they were during it."""
        self.played = played
        self.seat = 0 if played.judged[0] else 1
        self.grades = no_grades() if grades is None else grades
        self.marks: list[Mark] = []
        self.mistakes = [0] * 5  # Of each of the five common kinds.
        self.decisions = self.sound = self.lost = self.done = 0
        hand, moves = played.hand_at(0), played.moves
        self._dealt = [list(view.held) for view in hand.views]
        self._first_pile = list(hand.view.pile)
        self._turns = bytearray(() if self._first_pile else (0, DEALT, 0, hand.view.stock, PASS))
        for move in moves:
            view = hand.view
            top = view.pile[-1] if view.pile else 0
            hand.play(move)
            if move in (PASS, STOCK, TAKE):
                self._turns += bytes((view.seat, move, top if move == PASS else view.drawn, view.stock, PASS))
            else:
                self._turns[-1] = move
        self.count = len(self._turns) // _IN_A_TURN
        if moves[-1] >= KNOCK and moves[-1] != PASS:
            for seat in (0, 1):
                _forget(played.styles[seat], hand, seat)
        self.catch_up()

    def turn(self, turn: int) -> Turn:
        return Turn(self._turns[_IN_A_TURN * turn : _IN_A_TURN * (turn + 1)])

    def held(self, turn: int) -> list[list[int]]:
        """Both hands after this turn's draw. The turn after the last gives them as they ended."""
        hands = [list(held) for held in self._dealt]
        for number in range(min(turn + 1, self.count)):
            past = self.turn(number)
            if past.draw in (STOCK, TAKE):
                flip(hands[past.seat], past.card)
            if number < turn and past.move < PASS:
                flip(hands[past.seat], past.move % KNOCK)
        return hands

    def mark_at(self, turn: int) -> Mark | None:
        for mark in self.marks:
            if mark.turn == turn:
                return mark
        return None

    def start(self, turn: int) -> int:
        """The index of a turn's first move."""
        return sum(1 + (self.turn(past).draw in (STOCK, TAKE)) for past in range(turn))

    def pile(self, turn: int) -> list[int]:
        """As it lay before this turn's draw."""
        pile = self._first_pile[:]
        for move in self.played.moves[: self.start(turn)]:
            if move == TAKE:
                pile.pop()
            elif move < KNOCK:
                pile.append(move)
        return pile

    def course(self) -> list[tuple[int, int]]:
        """For each graded turn of `seat`, in tenths: the points to expect after it, and what it cost."""
        turns: dict[int, tuple[int, int]] = {}
        for mark in marks_in(self.grades):
            if self.turn(mark.turn).seat == self.seat:
                _, cost = turns.get(mark.turn, (0, 0))
                turns[mark.turn] = mark.worth, cost + mark.cost * (mark.fault >= 0)
        return [turns[turn] for turn in sorted(turns)]

    def catch_up(self) -> None:
        """Takes in the turns that have been added to `grades`."""
        for mark in marks_in(self.grades, self.decisions):
            self.decisions += 1
            self.sound += mark.fault < 0
            if mark.fault >= 0:
                self.lost += mark.cost
                if mark.fault < len(self.mistakes):
                    self.mistakes[mark.fault] += 1
                same_turn = self.mark_at(mark.turn)
                if not same_turn or same_turn.cost <= mark.cost:
                    others = [other for other in self.marks if other is not same_turn]
                    self.marks = sorted(others + [mark], key=_weight, reverse=True)
        self.done = turns_graded(self.grades)


def review_of(game: Game, grades: Grades | None) -> Review:
    """Of the last hand. People's moves are graded, or both robots' when no person played it."""
    people = [player in game.setup.people() for player in game.last_seats]
    judged = people if any(people) else [True, True]
    styles = [game.styles[player][:] for player in game.last_seats]
    played = Played(game.last_number, game.setup.rules, game.last_scores, game.last_moves, judged, styles)
    return Review(played, grades)


def _weight(mark: Mark) -> int:
    """Of two that cost the same, the later weighs more."""
    return mark.cost * 256 + mark.index


def _forget(style: bytearray, hand: Hand, seat: int) -> None:
    """Takes this hand's ending out of a style again, since nobody knew it while the hand was played."""
    learned = bytearray(STYLE_SIZE)
    remember(learned, hand.views[1 - seat], hand.views[seat].held)
    if any(learned):
        for habit in range(STYLE_SIZE):
            style[habit] = min((max(style[habit] - learned[habit], 0) * 8 + 6) // 7, 255)
