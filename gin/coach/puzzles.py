"""Positions from real deals where one answer is clearly best, and which of them comes next.

`python -m tools.puzzles.finder` finds them. They lie theme by theme, each from its easiest grade up. One of
those is known by its number, and one of the player's own by its bytes: see gin.coach.own_puzzles.

In the player's `Progress`, `theme` is 0 for the suggested one, 1 to 6 for a theme, 7 for each in turn, or 8
for their own. `places` has the next puzzle of each theme. `missed` has a byte for each of the last five, the
oldest first: its number plus 1 if it was missed, or else 0. `solved` has a bit for each number. Of their own,
`own_solved` are solved, and the next comes after `own_wait` others.
"""

from __future__ import annotations

import struct

from micropython import const

from gin.coach.facts import gains_nothing
from gin.coach.hint import advise
from gin.coach.own_puzzles import put_away, unpacked, waiting
from gin.coach.progress import Progress, commonest, save_progress
from gin.coach.words import say
from gin.engine.hand import Hand
from gin.engine.moves import KNOCK, PASS, TAKE
from gin.engine.rules import Rules
from gin.files import read_entry
from gin.robot.style import STYLE_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gin.save.profile import Profile

THEMES = 6
_MIXED = const(7)
OWN = 8
_GRADES = const(3)
IN_A_GRADE = 12
EACH = _GRADES * IN_A_GRADE  # Of a theme.
COUNT = THEMES * EACH
HEAD = "<I2B"  # Of a puzzle: its deal number, the answer and the most tempting other. The moves follow.
AS_GOOD = 10  # An answer within this many tenths of a point of the best is right too.


class Puzzle:
    """`tempting` is the wrong move beside which the `answer` shows its theme. An `own` one has neither."""

    def __init__(self, which: int | bytes) -> None:
        self.own = isinstance(which, bytes)
        if isinstance(which, bytes):
            self.answer = self.tempting = -1
            self.hand, self.style = unpacked(which)
        else:
            entry = read_entry("coach/puzzles.bin", which)
            deal, self.answer, self.tempting = struct.unpack_from(HEAD, entry)
            self.hand = Hand(deal, Rules(), (0, 0), entry[struct.calcsize(HEAD) :])
            self.style = bytes(STYLE_SIZE)


def judge_answer(puzzle: Puzzle, move: int) -> Generator[None, None, tuple[bool, int, int, str]]:
    """(whether the move solves it, the move to show, what the move costs, the words on the one shown)."""
    view, right = puzzle.hand.view, move == puzzle.answer
    best, cost, words = yield from advise(view, puzzle.style, puzzle.tempting if right else move)
    if right or move == best:
        return True, best, 0, words
    if cost >= AS_GOOD or (move == TAKE and gains_nothing(view)):  # A review flags that, whatever it costs.
        return False, best, max(cost, AS_GOOD), words
    key = "also" if best >= PASS else "also_knock" if best >= KNOCK else "also_throw"
    return True, move, cost, say("puzzles", key, [best % KNOCK])


def suggested(progress: Progress) -> int:
    """The theme that mends the commonest mistake, or -1."""
    return (0, 1, 4, 3, 5, -1)[commonest(progress)]


def theme_chosen(progress: Progress) -> int:
    return progress.theme % (OWN + 1)


def theme_due(progress: Progress) -> int:
    choice = theme_chosen(progress)
    theme = choice - 1 if choice else suggested(progress)
    return theme if 0 <= theme < THEMES else progress.puzzles_tried % THEMES


def grade_due(progress: Progress) -> tuple[int, int]:
    """(the grade of the next new puzzle, its place in that grade)."""
    return divmod(progress.places[theme_due(progress)] % EACH, IN_A_GRADE)


def missed_one_is_due(progress: Progress) -> bool:
    return progress.missed[0] > 0


def own_one_is_due(progress: Progress) -> bool:
    """If any is waiting. A theme that the player has chosen is not interrupted."""
    choice = theme_chosen(progress)
    return choice == OWN or (choice in (0, _MIXED) and not progress.own_wait)


def next_puzzle(progress: Progress) -> int:
    if missed_one_is_due(progress):
        return (progress.missed[0] - 1) % COUNT
    theme = theme_due(progress)
    return theme * EACH + progress.places[theme] % EACH


def puzzle_due(profile: Profile) -> int | bytes:
    progress = Progress(profile.coach)
    if own_one_is_due(progress):
        for packed in waiting(profile):
            return packed
    return next_puzzle(progress)


def is_solved(progress: Progress, number: int) -> int:
    return progress.solved[number >> 3] >> (number & 7) & 1


def count_solved(progress: Progress, first: int, count: int) -> int:
    return sum(is_solved(progress, number) for number in range(first, first + count))


def turn_theme(progress: Progress, way: int, any_own: bool = False) -> None:
    progress.theme = (theme_chosen(progress) + way) % (OWN + 1)
    if progress.theme == OWN and not any_own:
        turn_theme(progress, way)


def turn_grade(progress: Progress, way: int) -> None:
    """For every theme."""
    first = (grade_due(progress)[0] + way) % _GRADES * IN_A_GRADE
    progress.places = bytes([first + place % IN_A_GRADE for place in progress.places])


def keep_answer(profile: Profile, which: int | bytes, solved: bool) -> int:
    """To the puzzle that is due. Returns the streak."""
    progress = Progress(profile.coach)
    if isinstance(which, bytes):
        put_away(profile, which, solved)
        progress.own_solved = min(progress.own_solved + solved, 255)
        progress.own_wait = 2 if solved else 4
        _count_streak(progress, solved)
    else:
        count_answer(progress, solved)
    save_progress(profile, progress)
    return progress.streak


def count_answer(progress: Progress, solved: bool) -> None:
    """To the next numbered puzzle. If it was missed, it comes back after four others."""
    number, fresh, marks = next_puzzle(progress), not missed_one_is_due(progress), bytearray(progress.solved)
    marks[number >> 3] |= solved << (number & 7)
    progress.solved = bytes(marks)
    progress.missed = progress.missed[1:] + bytes((0 if solved else number + 1,))
    if fresh:
        places = list(progress.places)
        places[number // EACH] = _place_after(progress, number)
        progress.places = bytes(places)
    progress.puzzles_tried = (progress.puzzles_tried + 1) % 256
    progress.own_wait = max(progress.own_wait - 1, 0)
    _count_streak(progress, solved)


def _place_after(progress: Progress, number: int) -> int:
    """In its theme: the next that is neither solved nor coming back, while there is any."""
    for step in range(1, EACH):
        other = number - number % EACH + (number + step) % EACH
        if not (is_solved(progress, other) or other + 1 in list(progress.missed)):
            return other % EACH
    return (number + 1) % EACH


def _count_streak(progress: Progress, solved: bool) -> None:
    progress.streak = min(progress.streak + 1, 255) if solved else 0
    progress.best_streak = max(progress.best_streak, progress.streak)


def forget_puzzles(progress: Progress) -> None:
    progress.puzzles_tried = progress.streak = progress.best_streak = progress.theme = 0
    progress.own_solved = progress.own_wait = 0
    progress.places, progress.missed = bytes(THEMES), bytes(len(progress.missed))
    progress.solved = bytes(len(progress.solved))
