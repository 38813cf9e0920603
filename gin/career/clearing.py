"""Clears one kind of progress at a time. The caller saves."""

from __future__ import annotations

from gin.career.lists import (
    AGAINST_ROBOTS,
    BEST_SETS,
    LATEST_GAMES,
    PAIRS,
    RATINGS,
    TOUR_STANDING,
    TROPHIES_WON,
    keep_rows,
)
from gin.career.statistics import size_of_records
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
    profile.coach = progress.pack()


def clear_tour(profile: Profile) -> None:
    """The first screen has put any match on the shelf. It goes unrated."""
    keep_rows(profile, TOUR_STANDING, [])
    profile.shelf[TOUR] = b""


def clear_sets(profile: Profile) -> None:
    keep_rows(profile, BEST_SETS, [])


def clear_trophies(profile: Profile) -> None:
    keep_rows(profile, TROPHIES_WON, [])
    profile.settings.felt = profile.settings.back = profile.news = 0
