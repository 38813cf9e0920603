"""Positions from real deals where one answer is clearly best, and which of them comes next.

`python -m tools.puzzles.finder` finds them. They lie theme by theme, each from its easiest grade up.
"""

from __future__ import annotations

from micropython import const

from gin.coach.progress import PUZZLE, commonest, count_puzzle
from gin.coach.words import FOLDER
from gin.engine.hand import Hand
from gin.engine.rules import Rules

EACH = 36  # Of a theme, in three grades.
COUNT = 6 * EACH
# Bytes: four of the deal number, the answer, the most tempting other, a count of moves, and the moves.
RECORD = 65
AS_GOOD = 10  # An answer within this many tenths of a point of the best is right too.
# In the coach's saved bytes.
THEME = 29  # 0 for the suggested one, 1 to 6 for a theme, 7 for each in turn.
PLACES = 30  # The next puzzle of each theme.
MISSED = 36  # For each of the last five puzzles, the oldest first: its number plus 1 if it was missed.
_END = const(41)


def _record(number: int) -> bytes:
    with open(FOLDER + "puzzles.bin", "rb") as file:
        file.seek(number * RECORD)
        return file.read(RECORD)


def position(number: int) -> tuple[Hand, int]:
    """(the hand, the answer)."""
    record = _record(number)
    return Hand(int.from_bytes(record[:4], "little"), Rules(), (0, 0), record[7 : 7 + record[6]]), record[4]


def tempting(number: int) -> int:
    """The wrong move beside which the answer shows the puzzle's theme."""
    return _record(number)[5]


def suggested(saved: bytearray) -> int:
    """The theme that mends the commonest mistake, or -1."""
    return (0, 1, 4, 3, 5, -1)[commonest(saved)]


def theme_due(saved: bytearray) -> int:
    choice = saved[THEME] % 8
    theme = choice - 1 if choice else suggested(saved)
    return theme if 0 <= theme < 6 else saved[PUZZLE] % 6


def next_puzzle(saved: bytearray) -> int:
    theme = theme_due(saved)
    return (saved[MISSED] - 1) % COUNT if saved[MISSED] else theme * EACH + saved[PLACES + theme] % EACH


def count_answer(saved: bytearray, solved: bool) -> None:
    """To the next puzzle. If it was missed, it comes back after four others."""
    number = next_puzzle(saved)
    if not saved[MISSED]:
        saved[PLACES + number // EACH] = (number + 1) % EACH
    saved[MISSED:_END] = saved[MISSED + 1 : _END] + bytes((0 if solved else number + 1,))
    count_puzzle(saved, solved)
