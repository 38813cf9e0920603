"""The puzzles: their themes and grades, which comes next, and the playing out that confirms them."""

import random
import re
from statistics import fmean

import pytest

from gin.coach import puzzles
from gin.coach.faults import FED_PICK, HIGH_PAIR, IDLE_TAKE, SHORT_STOCK, WAITED
from gin.coach.knocking import EARLY
from gin.coach.lessons import dealt, move_named, moves_named
from gin.coach.progress import Progress, count_review, save_progress
from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.moves import DISCARD, KNOCK, TAKE
from gin.engine.rules import Rules
from gin.robot.choose import decide, weigh
from tests.support import plain
from tests.support.playing import SIZES, flat
from tools.autoplay.player import Player
from tools.puzzles import finder, playout
from tools.thinking import finish

NO_STYLE = bytes(4)


def position(number):
    puzzle = puzzles.Puzzle(number)
    return puzzle.hand, puzzle.answer


def of_theme(theme):
    return [position(theme * puzzles.EACH + place) for place in range(puzzles.EACH)]


def test_the_confirmed_answers_are_still_the_experts():
    """If this fails after the robot was trained again, run: python -m tools.puzzles.finder"""
    numbers = set()
    for hand, answer in map(position, range(puzzles.COUNT)):
        assert finish(weigh(hand.view, NO_STYLE))[0].move == answer
        numbers.add(hand.number)
    assert len(numbers) == puzzles.COUNT


def test_each_theme_has_positions_of_its_own_and_both_answers():
    for theme in (finder.SHAPE, finder.PICK_UPS, finder.SAFE):
        assert all(hand.view.phase == DISCARD and answer < KNOCK for hand, answer in of_theme(theme))
        casual = [finish(decide(hand.view, 1, NO_STYLE)) == answer for hand, answer in of_theme(theme)]
        assert sum(casual[:12]) >= 6 and not any(casual[12:]), "only the easy grade is a casual player's"
    assert all(any(hand.view.their_picks) for hand, _ in of_theme(finder.PICK_UPS))
    assert all(hand.view.phase != DISCARD for hand, _ in of_theme(finder.DRAW))
    assert sum(answer == TAKE for _, answer in of_theme(finder.DRAW)) == 18
    assert all(hand.view.knocks() for hand, _ in of_theme(finder.KNOCKING))
    assert sum(answer >= KNOCK for _, answer in of_theme(finder.KNOCKING)) == 18
    assert all(hand.view.stock <= 8 for hand, _ in of_theme(finder.ENDING))


def test_no_puzzle_goes_against_the_lesson_to_knock_early():
    for hand, answer in map(position, range(puzzles.COUNT)):
        assert answer >= KNOCK or not hand.view.knocks() or (hand.view.turns + 1) // 2 > EARLY


def test_a_missed_puzzle_comes_back_until_it_is_solved_and_grades_follow_one_another():
    saved, asked = Progress(b""), []
    puzzles.turn_theme(saved, 2)
    for turn in range(20):
        asked.append(puzzles.next_puzzle(saved) - puzzles.EACH)
        puzzles.count_answer(saved, turn not in (1, 6))
    assert asked == [0, 1, 2, 3, 4, 5, 1, 6, 7, 8, 9, 1, *range(10, 18)]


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
            hand, answer = position(theme * puzzles.EACH + 24)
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
        player.make(*position(25)[1:], position(25)[0].view)
        player.press("b")
        assert "Streak 2\tBest 2" in player.text() and "one that you missed" in player.text()
        player.choose("Card memory")
        player.press("b b")
        assert (player.screen, player.profile.game) == ("title", None)


def test_the_hands_dealt_for_playing_out_fit_what_was_seen_and_are_as_good_as_real_ones():
    rng, real, blind, dealt_out = random.Random(1), [], [], []
    random.seed(1)
    for number in range(25):
        hand = Hand(number, Rules())
        while not hand.over and (hand.view.turns < 9 or hand.view.phase != DISCARD):
            hand.play(finish(decide(hand.view, 3, NO_STYLE)))
        if not hand.over:
            view = hand.view
            (cards, last), turns = playout.first_deal(view, rng), playout.their_turns(view)
            for swaps, counts in ((0, blind), (600, dealt_out)):
                mask = playout._redeal(cards, last, turns, view.stock, swaps)
                theirs = [card for card in range(52) if mask >> card & 1]
                assert sorted([*theirs, *cards[-view.stock :], *view.pile, *cards_in(view.held)]) == list(
                    range(52)
                )
                assert set(cards_in(view.their_picks)) <= set(theirs)
                counts.append(plain.lowest(theirs))
            real.append(plain.lowest(cards_in(hand.views[1 - view.seat].held)))
    assert abs(fmean(dealt_out) - fmean(real)) < 8 < fmean(blind) - fmean(real)


@pytest.mark.parametrize(
    ("deal", "past", "right", "wrong"),
    [
        ("3C 4C 5C JD JH JS 7H 8H KS 2D 9D", "pass pass +QC", "KS", "4C"),
        ("3C 4C 5C JD JH JS 7H 8H KS 2D 9H", "", "take", "pass"),
    ],
)
def test_playing_out_tells_a_blunder_from_a_sound_move(deal, past, right, wrong, monkeypatch):
    monkeypatch.setattr(playout, "WARM_UP", 20)
    monkeypatch.setattr(playout, "SWAPS", 20)
    view = dealt(deal)
    for move, drawn in moves_named(view, past):
        view.see(move, drawn)
    moves = [move_named(word)[0] for word in (right, wrong, right)]
    (gain, error), same = playout.gains(view, moves, 10, 15, 1, fast=False)
    assert gain > 2 * error > 0 and same == (0, 0)
