"""How the finder shares a theme's puzzles among the grades."""

import pytest

from gin.coach.puzzles import EACH
from tools.puzzles.finder import SHAPE, Kind, Puzzle, in_grades, is_wanted

THROW = Kind(SHAPE, "throw")


def theme(obvious):
    """From the easiest up. One way solves the first so many."""
    way = frozenset([("melds", "0 right", False)])
    return [
        Puzzle(THROW, (False, False, number), number, b"", [], way if number < obvious else frozenset())
        for number in range(EACH)
    ]


def test_grades_follow_the_difficulty_where_no_way_gains_by_that():
    assert [puzzle.number for grade in in_grades(theme(6)[::-1]) for puzzle in grade] == list(range(EACH))


def test_what_one_way_solves_is_spread_over_the_grades():
    grades = in_grades(theme(16))
    assert [sum(bool(puzzle.ways) for puzzle in grade) for grade in grades] == [6, 6, 4]
    assert sorted(puzzle.number for grade in grades for puzzle in grade) == list(range(EACH))


def test_a_theme_that_one_way_would_solve_is_neither_gathered_nor_written():
    puzzles = theme(22)
    assert is_wanted(puzzles[17], {THROW: puzzles[:17]}) and not is_wanted(puzzles[18], {THROW: puzzles[:18]})
    with pytest.raises(SystemExit):
        in_grades(puzzles)
