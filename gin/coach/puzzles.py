"""Positions from real deals where one answer is clearly best, and which of them comes next.

`python -m tools.puzzles.finder` finds them. They lie theme by theme, each from its easiest grade up.

In the player's `Progress`, `theme` is 0 for the suggested one, 1 to 6 for a theme, or 7 for each in turn.
`places` has the next puzzle of each theme. `missed` has a byte for each of the last five, the oldest first:
its number plus 1 if it was missed, or else 0.
"""

from __future__ import annotations

import struct

from micropython import const

from gin.coach.hint import advise
from gin.coach.progress import commonest
from gin.engine.hand import Hand
from gin.engine.moves import KNOCK
from gin.engine.rules import Rules
from gin.files import read_entry
from gin.robot.style import STYLE_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gin.coach.progress import Progress

THEMES = 6
_THEME_CHOICES = const(8)
_GRADES = const(3)
_IN_A_GRADE = const(12)
EACH = _GRADES * _IN_A_GRADE  # Of a theme.
COUNT = THEMES * EACH
HEAD = "<I2B"  # Of a puzzle: its deal number, the answer and the most tempting other. The moves follow.
AS_GOOD = 10  # An answer within this many tenths of a point of the best is right too.


class Puzzle:
    """`tempting` is the wrong move beside which the `answer` shows the puzzle's theme."""

    def __init__(self, number: int) -> None:
        entry = read_entry("coach/puzzles.bin", number)
        deal, self.answer, self.tempting = struct.unpack_from(HEAD, entry)
        self.hand = Hand(deal, Rules(), (0, 0), entry[struct.calcsize(HEAD) :])


def judge_answer(puzzle: Puzzle, move: int) -> Generator[None, None, tuple[bool, int, int, str]]:
    """(whether the move solves it, and then as `advise`: the best move, a cost, and the words)."""
    view, right = puzzle.hand.view, move == puzzle.answer
    best, cost, words = yield from advise(view, bytes(STYLE_SIZE), puzzle.tempting if right else move)
    # Where the question is whether to knock, the card that is thrown does not count.
    solved = (move >= KNOCK) == (best >= KNOCK) if view.knocks() else right or cost < AS_GOOD
    return solved, best, cost, words


def suggested(progress: Progress) -> int:
    """The theme that mends the commonest mistake, or -1."""
    return (0, 1, 4, 3, 5, -1)[commonest(progress)]


def theme_chosen(progress: Progress) -> int:
    return progress.theme % _THEME_CHOICES


def theme_due(progress: Progress) -> int:
    choice = theme_chosen(progress)
    theme = choice - 1 if choice else suggested(progress)
    return theme if 0 <= theme < THEMES else progress.puzzles_tried % THEMES


def grade_due(progress: Progress) -> tuple[int, int]:
    """(the grade of the next new puzzle, its place in that grade)."""
    return divmod(progress.places[theme_due(progress)] % EACH, _IN_A_GRADE)


def missed_one_is_due(progress: Progress) -> bool:
    return progress.missed[0] > 0


def next_puzzle(progress: Progress) -> int:
    if missed_one_is_due(progress):
        return (progress.missed[0] - 1) % COUNT
    theme = theme_due(progress)
    return theme * EACH + progress.places[theme] % EACH


def turn_theme(progress: Progress, way: int) -> None:
    progress.theme = (progress.theme + way) % _THEME_CHOICES


def turn_grade(progress: Progress, way: int) -> None:
    """For every theme."""
    first = (grade_due(progress)[0] + way) % _GRADES * _IN_A_GRADE
    progress.places = bytes([first + place % _IN_A_GRADE for place in progress.places])


def count_answer(progress: Progress, solved: bool) -> None:
    """To the next puzzle. If it was missed, it comes back after four others."""
    number = next_puzzle(progress)
    if not missed_one_is_due(progress):
        places = list(progress.places)
        places[number // EACH] = (number + 1) % EACH
        progress.places = bytes(places)
    progress.missed = progress.missed[1:] + bytes((0 if solved else number + 1,))
    progress.puzzles_tried = (progress.puzzles_tried + 1) % 256
    progress.streak = min(progress.streak + 1, 255) if solved else 0
    progress.best_streak = max(progress.best_streak, progress.streak)


def forget_puzzles(progress: Progress) -> None:
    progress.puzzles_tried = progress.streak = progress.best_streak = progress.theme = 0
    progress.places, progress.missed = bytes(THEMES), bytes(len(progress.missed))
