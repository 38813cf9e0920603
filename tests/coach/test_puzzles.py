"""The puzzles: their themes and grades, which comes next, and solving them by the buttons."""

import re
from functools import partial

import pytest

from gin.coach.faults import FED_PICK, HIGH_PAIR, IDLE_TAKE, SHORT_STOCK, WAITED
from gin.coach.knocking import EARLY
from gin.coach.progress import Progress, count_review, save_progress
from gin.coach.puzzles import (
    AS_GOOD,
    COUNT,
    EACH,
    IN_A_GRADE,
    Puzzle,
    count_answer,
    count_solved,
    forget_puzzles,
    judge_answer,
    next_puzzle,
    turn_grade,
    turn_theme,
)
from gin.engine.cards import cards_in
from gin.engine.melds import after_discard
from gin.engine.moves import DISCARD, KNOCK
from gin.robot.choose import decide, weigh
from gin.words import spelled
from tests.support import plain
from tests.support.coaching import NO_STYLE
from tests.support.playing import SIZES, flat
from tools.autoplay.monkey import with_panel
from tools.autoplay.player import Player
from tools.puzzles import finder
from tools.thinking import finish


def posed(numbers):
    return [(puzzle.hand, puzzle.answer) for puzzle in map(Puzzle, numbers)]


def of_theme(theme):
    return posed(range(theme * EACH, (theme + 1) * EACH))


def test_the_confirmed_answers_are_still_the_experts():
    """If this fails after the robot was trained again, run: python -m tools.puzzles.finder"""
    numbers = set()
    for hand, answer in posed(range(COUNT)):
        assert finish(weigh(hand.view, NO_STYLE))[0].move == answer
        numbers.add(hand.number)
    assert len(numbers) == COUNT


def test_each_theme_has_positions_of_its_own_and_each_grade_has_every_answer_as_often():
    wanted = {finder.DRAW: ("draw", "take"), finder.KNOCKING: ("knock", "wait")}
    wanted[finder.ENDING] = "knock", "throw", "wait"
    for first in range(0, COUNT, IN_A_GRADE):
        theme, puzzles = first // EACH, map(Puzzle, range(first, first + IN_A_GRADE))
        kinds = [finder.kind_of(each.hand.view, each.answer, each.tempting, False) for each in puzzles]
        answers = wanted.get(theme, ("throw",))
        assert sorted(kinds) == sorted([finder.Kind(theme, each) for each in answers] * (12 // len(answers)))
    assert all(any(hand.view.their_picks) for hand, _ in of_theme(finder.PICK_UPS))
    assert all(hand.view.stock <= 8 for hand, _ in of_theme(finder.ENDING))


def test_the_hard_grade_fools_a_casual_player_more_often_than_the_easy():
    for theme in range(finder.KNOCKING):
        found = [finish(decide(hand.view, 1, NO_STYLE)) == answer for hand, answer in of_theme(theme)]
        assert sum(found[:12]) > sum(found[24:])


def test_wherever_playing_on_is_right_every_answer_is_told_why_not_to_knock():
    waits = [each for each in map(Puzzle, range(COUNT)) if each.answer < KNOCK and each.hand.view.knocks()]
    assert len(waits) == 30
    for puzzle in waits:
        view = puzzle.hand.view
        worst = max(
            (card for card in cards_in(view.held) if card != view.taken),
            key=partial(after_discard, view.held),
        )
        for move in (puzzle.answer, puzzle.tempting, worst):
            solved, _, _, words = finish(judge_answer(puzzle, move))
            assert solved == (move == puzzle.answer)
            assert re.search("not knock.*(gin|undercut)|knock.* risks an undercut", words)


def test_no_puzzle_goes_against_the_lesson_to_knock_early():
    for hand, answer in posed(range(COUNT)):
        assert answer >= KNOCK or not hand.view.knocks() or (hand.view.turns + 1) // 2 > EARLY


def test_a_missed_puzzle_comes_back_until_it_is_solved_and_grades_follow_one_another():
    saved, asked = Progress(b""), []
    turn_theme(saved, 2)
    for turn in range(20):
        asked.append(next_puzzle(saved) - EACH)
        count_answer(saved, turn not in (1, 6))
    assert asked == [0, 1, 2, 3, 4, 5, 1, 6, 7, 8, 9, 1, *range(10, 18)]


def test_a_theme_starts_again_after_its_last_puzzle_and_the_best_streak_outlasts_a_miss():
    saved, asked = Progress(b""), []
    turn_theme(saved, 1)
    for turn in range(EACH + 1):
        asked.append(next_puzzle(saved))
        count_answer(saved, turn != EACH - 1)
    assert asked == [*range(EACH), 0] and (saved.streak, saved.best_streak) == (1, EACH - 1)


def test_a_look_at_the_other_grades_keeps_the_players_place():
    saved = Progress(b"")
    turn_theme(saved, 1)
    count_answer(saved, True)
    for wanted in (13, 25, 1):
        turn_grade(saved, 1)
        assert next_puzzle(saved) == wanted


def test_only_solved_puzzles_are_counted_and_each_only_once():
    saved = Progress(b"")
    turn_theme(saved, 2)
    for turn in range(5):
        count_answer(saved, turn != 1)
    assert [count_solved(saved, first, EACH) for first in range(0, COUNT, EACH)] == [0, 4, 0, 0, 0, 0]
    for _ in range(2 * EACH):
        count_answer(saved, True)
    assert count_solved(Progress(saved.pack()), 0, COUNT) == EACH
    forget_puzzles(saved)
    assert saved.pack() == Progress(b"").pack()


def test_a_theme_leads_to_the_puzzles_that_are_still_unsolved():
    saved, asked = Progress(b""), []
    turn_theme(saved, 1)
    for _ in range(3):
        count_answer(saved, True)
    turn_grade(saved, 1)
    for _ in range(EACH - 3):
        asked.append(next_puzzle(saved))
        count_answer(saved, True)
    assert asked == [*range(15, EACH), *range(3, 15)]


def test_a_save_from_before_the_count_keeps_its_place_and_claims_none():
    saved = Progress(b"")
    for _ in range(20):
        count_answer(saved, True)
    older = Progress(saved.pack()[:41])
    assert (next_puzzle(older), older.streak, count_solved(older, 0, COUNT)) == (next_puzzle(saved), 20, 0)


@pytest.mark.parametrize(
    "board", [*SIZES, with_panel((240, 135)), with_panel((320, 170)), with_panel((320, 240), 40)]
)
def test_the_menu_counts_the_solved_in_all_and_in_the_theme(board):
    with Player(board) as player:
        progress = Progress(b"")
        for _ in range(COUNT - 1):
            count_answer(progress, True)
        save_progress(player.profile, progress)
        player.choose("Puzzles")
        assert player.title.startswith("Puzzles: 215 of 216")
        for theme, solved in (("Reading pick-ups", 36), ("End of the stock", 35)):
            player.set("Theme", theme)
            assert f"{theme}\t{solved} of 36" in player.text()


def test_a_second_right_answer_is_praised_and_stays_under_the_cursor():
    for puzzle in map(Puzzle, range(EACH)):
        best, second, *_ = finish(weigh(puzzle.hand.view, NO_STYLE))
        if best.worth - second.worth < AS_GOOD:
            break
    with Player() as player:
        player.choose("Puzzles")
        player.set("Theme", "Shape")
        progress = Progress(player.profile.coach)
        while Puzzle(next_puzzle(progress)).hand.number != puzzle.hand.number:
            count_answer(progress, True)
        save_progress(player.profile, progress)
        player.choose("Solve")
        player.make(second.move, puzzle.hand.view)
        assert "✓ Right" in player.legend and plain.cards(player.cursor) == [second.move]
        assert f"Right too: it is within a point of the coach's throw, {spelled(best.move)}." in flat(player)


def test_where_a_knock_is_allowed_the_card_counts_too():
    failed_by_the_card = 0
    for puzzle in map(Puzzle, range(finder.KNOCKING * EACH, COUNT, 6)):
        choices = finder.every_choice(puzzle.hand.view)
        for choice in choices:
            solved, *_ = finish(judge_answer(puzzle, choice.move))
            assert solved == (choices[0].worth - choice.worth < AS_GOOD)
            failed_by_the_card += not solved and choice.knocks == choices[0].knocks
    assert failed_by_the_card > 40


@pytest.mark.parametrize(
    ("mistake", "theme"),
    [
        (HIGH_PAIR, "Shape"),
        (FED_PICK, "Reading pick-ups"),
        (WAITED, "Knock or wait"),
        (IDLE_TAKE, "Take or draw"),
        (SHORT_STOCK, "End of the stock"),
    ],
)
def test_the_commonest_mistake_suggests_the_theme(mistake, theme):
    with Player() as player:
        progress = Progress(b"")
        count_review(progress, b"", 7, 10, [3 * (kind == mistake) for kind in range(5)])
        save_progress(player.profile, progress)
        player.choose("Puzzles")
        assert f"suggests the theme: {theme}." in flat(player)
        player.choose("Solve")
        suggested = player.read()
        player.press("b")
        player.set("Theme", theme)
        player.choose("Solve")
        assert player.read() == suggested


@pytest.mark.parametrize("board", SIZES)
def test_puzzles_of_every_theme_keep_a_streak(board):
    with Player(board) as player:
        player.choose("Puzzles")
        player.set("Grade", "Hard")
        player.choose("Solve")
        for theme, (solve, streak) in enumerate([(1, 1), (1, 2), (0, 0), (1, 1), (0, 0), (1, 1)]):
            hand, answer = of_theme(theme)[24]
            view = hand.view
            question = "Knock or" if view.knocks() else "What would" if view.phase == DISCARD else "Take it"
            assert question in player.title and sorted(player.hand()) == cards_in(view.held)
            wrong = finder.wrong_answers(view, finder.every_choice(view))[0].move
            player.make(answer if solve else wrong, view)
            assert ("✓ Right" if solve else "× Cost") in player.legend
            assert Progress(player.profile.coach).streak == streak
            assert view.phase != DISCARD or plain.cards(player.cursor) == [answer % KNOCK]
            told = flat(player)
            assert not solve or re.search(finder.REASONS.get(theme, "Throw|Take|Draw|Pass"), told)
            player.press("right")
            assert flat(player) != told
            player.press("a")
        player.make(Puzzle(25).answer, Puzzle(25).hand.view)
        player.press("b")
        assert "Streak 2\tBest 2" in player.text() and "one that you missed" in player.text()
        player.choose("Card memory")
        player.press("b b")
        assert (player.screen, player.profile.game) == ("title", None)
