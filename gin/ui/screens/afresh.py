"""Clearing one kind of progress at a time."""

from __future__ import annotations

from gin.career.lists import keep_rows
from gin.coach.progress import FIRST_GAME, LESSONS, MISTAKES, PUZZLE
from gin.play.game import TOUR
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen

# Its name, what it clears in words, in the career's lists, and in the coach's bytes.
_KINDS = (
    (
        "Statistics",
        "all statistics, head-to-heads and the coach's notes",
        "totals games people",
        range(MISTAKES, FIRST_GAME),
    ),
    ("Rating", "your rating and its history", "rating", ()),
    ("Lessons", "the ticks of the lessons", "", (LESSONS, FIRST_GAME)),
    (
        "Puzzles",
        "your place and streak in the puzzles",
        "",
        list(range(PUZZLE, MISTAKES)) + list(range(FIRST_GAME + 1, 41)),
    ),
    ("Tour", "the tour, its match in play, and who you have met", "tour", ()),
    ("Duplicate", "your best results at duplicate", "sets", ()),
    ("Trophies", "the trophies, with their cloths and backs", "trophies", ()),
)


def afresh(app: App) -> Screen:
    stage, profile = app.stage, app.director.profile
    begin_page(stage, "Start afresh", CHOOSE)
    row = yield from Menu(stage, app.router.here, [kind[0] for kind in _KINDS]).pick()
    if row < 0:
        return None
    name, words, lists, places = _KINDS[row]
    if (yield from ask(stage, name, f"Clear {words}? This cannot be undone.", "Keep", "Clear")):
        for name in lists.split():
            keep_rows(profile, name, [])
        for place in places:
            profile.coach[place] = 0
        if "totals" in lists:
            profile.records = bytearray(120)
        if "tour" in lists:
            profile.shelf[TOUR] = b""  # The first screen has put any match aside. It goes unrated.
        if "trophies" in lists:
            app.settings.felt = app.settings.back = profile.news = 0
            app.apply_settings()
        profile.save()
    return app.router.stay()
