"""No way of pressing without thought gets far in the puzzles."""

from collections import Counter
from functools import cache

import pytest

from gin.coach.progress import Progress
from gin.coach.puzzles import AS_GOOD, COUNT, EACH, IN_A_GRADE, THEMES, Puzzle
from gin.engine.moves import DISCARD
from gin.ui.screens.puzzles import puzzle as screen
from gin.ui.table.sorting import SORTS
from tools.autoplay.player import Player
from tools.puzzles.finder import every_choice
from tools.puzzles.pressing import moves_made, solving

GRADES = range(0, COUNT, IN_A_GRADE)


@cache
def ways_that_solve(number):
    view = Puzzle(number).hand.view
    choices = every_choice(view)
    return solving(view, [each.move for each in choices if choices[0].worth - each.worth < AS_GOOD])


def open_puzzle(player, number):
    progress = Progress(b"")
    progress.theme, progress.places = number // EACH + 1, bytes([number % EACH] * THEMES)
    player.profile.coach = progress.pack()
    player.choose("Solve")


@pytest.mark.parametrize("first", GRADES)
def test_no_way_solves_more_than_three_fifths_of_a_grade(first):
    solved = Counter(way for number in range(first, first + IN_A_GRADE) for way in ways_that_solve(number))
    way, most = solved.most_common(1)[0]
    assert most <= 0.6 * IN_A_GRADE, way


@pytest.mark.parametrize("sort", SORTS)
def test_the_ways_make_the_moves_that_the_buttons_do(sort, monkeypatch):
    made, judge = [], screen.judge_answer
    monkeypatch.setattr(screen, "judge_answer", lambda posed, move: made.append(move) or judge(posed, move))
    with Player() as player:
        player.app.settings.sort = SORTS.index(sort)
        player.choose("Puzzles")
        for number in range(SORTS.index(sort), COUNT, 7):
            view = Puzzle(number).hand.view
            for (its_sort, pick, knocks), move in moves_made(view).items():
                tried = pick in ("0 right", "1 right", "10 right", "place 0", "place 10")
                if not tried or its_sort not in (sort, "any") or (knocks and not view.knocks()):
                    continue
                open_puzzle(player, number)
                if pick.startswith("place"):
                    player.point_at(player.hand()[int(pick[6:])])
                else:
                    player.press({"0 right": "", "1 right": "right", "10 right": "left"}[pick])
                player.press("up a" if knocks else "a a" if view.phase == DISCARD else "a")
                assert made == ([] if view.refusal(move) else [move])
                made.clear()
                player.back_to("puzzles")


def test_pressing_a_without_looking_solves_just_what_the_model_says():
    with Player() as player:
        player.choose("Puzzles")
        for number in range(COUNT):
            discarding = Puzzle(number).hand.view.phase == DISCARD
            open_puzzle(player, number)
            player.press("a a" if discarding else "a")
            way = "melds" if discarding else "any", "0 right", False
            assert ("✓ Right" in player.legend) == (way in ways_that_solve(number))
            player.back_to("puzzles")
