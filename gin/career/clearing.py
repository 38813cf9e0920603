"""Clears one kind of progress at a time. The caller saves."""

from __future__ import annotations

from gin.career.latest_games import spend_latest_games
from gin.career.lists import (
    AGAINST_ROBOTS,
    BEST_SETS,
    LATEST_GAMES,
    PAIRS,
    RATINGS,
    SEASONS,
    SET_CARDS,
    TOUR_STANDING,
    TROPHIES_WON,
    keep_rows,
)
from gin.career.statistics import size_of_records
from gin.career.tour import spend_wins
from gin.coach.progress import Progress, forget_reviews
from gin.coach.puzzles import forget_puzzles
from gin.play.game import TOUR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile


def clear_statistics(profile: Profile) -> None:
    for which in (AGAINST_ROBOTS, LATEST_GAMES, PAIRS):
        keep_rows(profile, which, [])
    progress = Progress(profile.coach)
    forget_reviews(progress)
    profile.records, profile.coach = bytearray(size_of_records()), progress.pack()


def clear_rating(profile: Profile) -> None:
    keep_rows(profile, RATINGS, [])


def clear_lessons(profile: Profile) -> None:
    progress = Progress(profile.coach)
    progress.lessons_done, progress.first_game_done = [], False
    profile.coach = progress.pack()


def clear_puzzles(profile: Profile) -> None:
    progress = Progress(profile.coach)
    forget_puzzles(progress)
    profile.coach, profile.own_puzzles = progress.pack(), b""


def clear_tour(profile: Profile) -> None:
    """The first screen has put any match on the shelf. It goes unrated."""
    keep_rows(profile, TOUR_STANDING, [])
    keep_rows(profile, SEASONS, [])
    profile.shelf[TOUR] = b""


def clear_sets(profile: Profile) -> None:
    keep_rows(profile, BEST_SETS, [])
    keep_rows(profile, SET_CARDS, [])


def clear_trophies(profile: Profile) -> None:
    """Nothing that was done before counts toward winning one again."""
    keep_rows(profile, TROPHIES_WON, [])
    spend_wins(profile)
    spend_latest_games(profile)
    profile.settings.felt = profile.settings.back = profile.news = 0
