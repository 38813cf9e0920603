"""A finished hand as a list of turns, which the coach grades one after another."""

from __future__ import annotations

from array import array

from gin.engine.cards import flip
from gin.engine.hand import Hand
from gin.engine.moves import KNOCK, PASS, STOCK, TAKE
from gin.robot.style import STYLE_SIZE, remember

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.coach.grading import Played
    from gin.engine.rules import Rules
    from gin.play.game import Game

    # How many turns are graded. Then six numbers for each graded move: its turn, its index, its cost, the
    # expert's move, the fault or -1, and the points left to expect. Points are in tenths.
    Grades = array[int]

MARKS = 3  # How many of the flagged turns a review leads through: the costliest.


class Mark:
    """A graded move: `move` is its index, `cost` is in tenths of a point, and `fault` -1 if it is sound."""

    def __init__(self, cost: int, turn: int, move: int, better: int, fault: int) -> None:
        self.cost = cost
        self.turn = turn
        self.move = move
        self.better = better
        self.fault = fault


class Review:
    """`judged` says for each seat whether to grade it. `styles` is how each seat's player is known now.

    `turns` holds five bytes a turn: see `turn`. `marks` has each flagged turn, the costliest first.
    Of `decisions` graded moves, `sound` were not flagged, and the rest cost `lost` tenths of a point.
    The review is addressed to `seat`.
    """

    def __init__(
        self,
        number: int,
        rules: Rules,
        scores: tuple[int, int],
        moves: bytes,
        judged: Sequence[bool],
        styles: Sequence[bytearray],
        grades: Grades | None = None,
    ) -> None:
        self._deal = number, rules, scores
        self.moves = moves
        self.judged = judged
        self.seat = 0 if judged[0] else 1
        self.styles = styles
        self.grades = array("h", (0,)) if grades is None else grades
        self.turns = bytearray()
        self.marks: list[Mark] = []
        self.mistakes = [0] * 5  # Of each of the five common kinds.
        self.decisions = self.sound = self.lost = self.done = 0
        hand = self.hand_at(0)
        self._dealt = [list(view.held) for view in hand.views]
        self._upcard = hand.view.upcard
        for move in moves:
            view = hand.view
            top = view.pile[-1] if view.pile else 0
            hand.play(move)
            if move == PASS:
                self.turns += bytes((view.seat, PASS, top, PASS, view.stock))
            elif move in (STOCK, TAKE):
                self.turns += bytes((view.seat, move, view.drawn, 0, view.stock))
            else:
                self.turns[-2] = move
        self.count = len(self.turns) // 5
        if moves[-1] >= KNOCK and moves[-1] != PASS:
            for seat in (0, 1):
                _forget(styles[seat], hand, seat)
        self.catch_up()

    def hand_at(self, index: int) -> Hand:
        """As it stood before the move at this index."""
        number, rules, scores = self._deal
        return Hand(number, rules, scores, self.moves[:index])

    def turn(self, turn: int) -> bytearray:
        """Seat; PASS, STOCK or TAKE; the card passed or drawn; the move that ended it; the stock."""
        return self.turns[5 * turn : 5 * turn + 5]

    def held(self, turn: int) -> list[list[int]]:
        """Both hands after this turn's draw. The turn after the last gives them as they ended."""
        hands = [list(held) for held in self._dealt]
        for past in range(min(turn + 1, self.count)):
            seat, how, card, move, _ = self.turn(past)
            if how != PASS:
                flip(hands[seat], card)
                if past < turn and move < PASS:
                    flip(hands[seat], move % KNOCK)
        return hands

    def mark_at(self, turn: int) -> Mark | None:
        for mark in self.marks:
            if mark.turn == turn:
                return mark
        return None

    def start(self, turn: int) -> int:
        """The index of a turn's first move."""
        return sum(1 if self.turn(past)[1] == PASS else 2 for past in range(turn))

    def pile(self, turn: int) -> list[int]:
        """As it lay before this turn's draw."""
        pile = [self._upcard]
        for move in self.moves[: self.start(turn)]:
            if move == TAKE:
                pile.pop()
            elif move < KNOCK:
                pile.append(move)
        return pile

    def course(self) -> list[tuple[int, int]]:
        """For each graded turn of `seat`, in tenths: the points to expect after it, and what it cost."""
        turns: dict[int, tuple[int, int]] = {}
        for at in range(1, len(self.grades), 6):
            turn, _, cost, _, fault, worth = self.grades[at : at + 6]
            if self.turn(turn)[0] == self.seat:
                turns[turn] = worth, turns.get(turn, (0, 0))[1] + cost * (fault >= 0)
        return [turns[turn] for turn in sorted(turns)]

    def played(self) -> Played:
        return self._deal, self.moves, self.judged, self.styles

    def catch_up(self) -> None:
        """Takes in the turns that have been added to `grades`."""
        for at in range(1 + 6 * self.decisions, len(self.grades), 6):
            turn, move, cost, better, fault, _ = self.grades[at : at + 6]
            self.decisions += 1
            self.sound += fault < 0
            if fault >= 0:
                self.lost += cost
                if fault < len(self.mistakes):
                    self.mistakes[fault] += 1
                other = self.mark_at(turn)
                if not other or other.cost <= cost:
                    others = [mark for mark in self.marks if mark is not other]
                    self.marks = sorted(
                        others + [Mark(cost, turn, move, better, fault)], key=_weight, reverse=True
                    )
        self.done = self.grades[0]


def review_of(game: Game, grades: Grades | None) -> Review:
    """Of the last hand. People's moves are graded, or both robots' when no person played it."""
    people = [player in game.setup.people() for player in game.last_seats]
    judged = people if any(people) else [True, True]
    styles = [game.style(player) for player in game.last_seats]
    return Review(
        game.last_number, game.setup.rules, game.last_scores, game.last_moves, judged, styles, grades
    )


def _weight(mark: Mark) -> int:
    """Of two that cost the same, the later weighs more."""
    return mark.cost * 256 + mark.move


def _forget(style: bytearray, hand: Hand, seat: int) -> None:
    """Takes this hand's ending out of a style again, since nobody knew it while the hand was played."""
    learned = bytearray(STYLE_SIZE)
    remember(learned, hand.views[1 - seat], hand.views[seat].held)
    if any(learned):
        for habit in range(STYLE_SIZE):
            style[habit] = min((max(style[habit] - learned[habit], 0) * 8 + 6) // 7, 255)
