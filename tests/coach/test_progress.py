"""What the coach remembers of the player's reviews, and its page in the statistics."""

import random

import pytest

from gin.coach.faults import FED_PICK, IDLE_TAKE
from gin.coach.progress import (
    LESSONS,
    PROGRESS_SIZE,
    Progress,
    accuracies,
    commonest,
    count_review,
    finish_lesson,
    save_progress,
)
from gin.coach.puzzles import count_answer
from tests.support.playing import lines, switched_on_again
from tools.autoplay.player import Player


def test_hands_of_one_game_add_up_and_old_games_drop_out():
    saved = Progress(b"")
    count_review(saved, b"ab", 5, 10, [0, 0, 1, 0, 0])
    count_review(saved, b"abcdef", 10, 10, [0, 2, 0, 0, 0])
    assert (accuracies(saved), commonest(saved)) == ([75], FED_PICK)
    count_review(saved, b"xbcdefgh", 9, 10, [0] * 5)
    assert accuracies(saved) == [75, 90]
    for game in range(8):
        count_review(saved, b"ab", game, 10, [0, 0, 0, 9, 0])
    assert accuracies(saved) == list(range(0, 80, 10))
    assert commonest(saved) == IDLE_TAKE


def test_a_long_game_keeps_its_proportion():
    saved = Progress(b"")
    for hands in range(1, 200):
        count_review(saved, bytes(2 * hands), 30, 40, [0] * 5)
    assert accuracies(saved) in ([74], [75])
    assert commonest(saved) == -1


def test_a_mended_habit_makes_way_for_a_newer_one():
    saved = Progress(b"")
    for mistakes in [[5, 0, 0, 0, 0]] * 30 + [[0, 5, 0, 0, 0]] * 8:
        count_review(saved, b"", 5, 10, mistakes)
    assert commonest(saved) == FED_PICK


def test_the_coachs_page_has_the_lessons_the_latest_accuracies_and_the_commonest_mistake():
    with Player("pico-lcd") as player:
        progress = Progress(b"")
        for sound in (4, 6, 7, 9):
            count_review(progress, b"", sound, 10, [0, 0, 1, 0, 0])
        save_progress(player.profile, progress)
        for lesson in (0, 7, 7):
            finish_lesson(player.profile, lesson)
    with switched_on_again(player) as player:
        player.choose("More", "Statistics")
        player.press("left left")
        shown = f"Lessons done\t2 of {LESSONS}", "Accuracy, last 4 games\t65%", "Latest\t60% → 70% → 90%"
        assert {*shown, "Waited, and did not knock."} <= set(lines(player))


def test_any_saved_bytes_are_harmless():
    rng, size = random.Random(1), PROGRESS_SIZE
    for saved in map(Progress, [b"\xff" * size] + [rng.randbytes(size) for _ in range(200)]):
        assert all(0 <= percent <= 100 for percent in accuracies(saved))
        count_answer(saved, True)
        count_review(saved, rng.randbytes(6), 150, 200, [100] * 5)
        assert len(saved.pack()) == size and 0 <= commonest(saved) < 5


@pytest.mark.parametrize("byte", [255, 100, 1])
def test_any_saved_bytes_can_be_shown(byte):
    with Player() as player:
        player.profile.coach = bytes([byte] * PROGRESS_SIZE)
        player.choose("More", "Statistics")
        player.press("left left")
        assert "last 8 games" in player.text()
        player.press("b b")
        player.choose("Puzzles", "Solve")
        player.press("a a a b b")
        player.choose("Learn")
        assert player.screen == "lessons" and "✓" in player.text()
