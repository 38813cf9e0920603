"""The rating."""

import random

import pytest

from gin.career.rating import last_change, ratings
from gin.play.game import AFTER_A_SCORE, FROM_THE_START
from gin.robot.levels import PERSON, ROBOT_NAMES
from gin.robot.rivals import rating_of
from tests.support.careers import LOSS, WIN, enter, new_profile
from tests.support.playing import SIZES, flat, lines
from tools.autoplay.player import Player


@pytest.mark.parametrize("level", range(len(ROBOT_NAMES)))
def test_the_rating_moves_as_elo_has_it(level):
    chance = 1 / (1 + 10 ** ((rating_of(level) - 1000) / 400))
    for hands, score in ((WIN, 1), (LOSS, 0), ([], 0)):
        change = ratings(enter(new_profile(), hands, (PERSON, level)))[-1] - 1000
        assert change == pytest.approx(48 * (score - chance), abs=0.7)


def test_the_rating_settles_at_a_players_true_strength():
    profile, rng, seen = new_profile(), random.Random(1), []
    for _ in range(600):
        level = rng.randrange(len(ROBOT_NAMES))
        won = rng.random() < 1 / (1 + 10 ** ((rating_of(level) - 1150) / 400))
        seen.append(ratings(enter(profile, WIN if won else LOSS, (PERSON, level)))[-1])
    assert sum(seen[100:]) / 500 == pytest.approx(1150, abs=30)
    assert ratings(profile) == seen[-31:]


def test_which_games_are_rated_and_by_how_much():
    assert (
        ratings(enter(new_profile(), WIN, helped=True))
        == ratings(enter(new_profile(), WIN, (PERSON, PERSON)))
        == [1000]
    )
    assert ratings(enter(new_profile(), WIN, target=50))[-1] == 1012
    assert ratings(enter(new_profile(), WIN, (PERSON, 1, 1)))[-1] == 1032
    assert ratings(enter(new_profile(), [(0, 100), (0, 25)], (1, 1, PERSON, 1)))[-1] == 1024


def test_help_that_comes_after_a_score_forfeits_a_gain_and_is_no_way_out_of_a_loss():
    assert last_change(enter(new_profile(), WIN, helped=AFTER_A_SCORE)) is None
    assert last_change(enter(new_profile(), LOSS, helped=FROM_THE_START)) is None
    assert last_change(enter(new_profile(), LOSS, helped=AFTER_A_SCORE)) == -24


def give_up(player):
    """Answers the question. Returns it, and all that shows before the next press is awaited."""
    question, shown, step = flat(player), set(), player.step
    player.go_to("Resign")
    player.step = lambda: (step(), shown.update(lines(player)))
    player.press("a")
    return question, shown


@pytest.mark.parametrize("board", SIZES)
@pytest.mark.parametrize(("way", "then"), [(["Resign"], "title"), (["Main menu", "Set up", "Start"], "play")])
def test_resigning_shows_the_ratings_change_before_and_after(board, way, then):
    with Player(board) as player:
        player.press("a b")
        player.choose(*way)
        question, shown = give_up(player)
        assert "from 1000 to 976" in question and {"976", "-24"} <= shown
        assert (ratings(player.profile), player.screen) == ([1000, 976], then)


def test_resigning_an_unrated_game_shows_no_rating():
    with Player() as player:
        enter(player.profile, WIN)
        player.press("a hint b b")
        player.choose("Resign")
        question, shown = give_up(player)
        assert "rating" not in question and "Your rating" not in shown and len(ratings(player.profile)) == 2
