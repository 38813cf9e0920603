"""Clearing one kind of progress at a time."""

from __future__ import annotations

from gin.career.clearing import (
    clear_lessons,
    clear_puzzles,
    clear_rating,
    clear_sets,
    clear_statistics,
    clear_tour,
    clear_trophies,
)
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen

_KINDS = (
    ("Statistics", "all statistics, head-to-heads and the coach's notes", clear_statistics),
    ("Rating", "your rating and its history", clear_rating),
    ("Lessons", "the ticks of the lessons", clear_lessons),
    ("Puzzles", "your place and streak in the puzzles, and your own puzzles", clear_puzzles),
    ("Tour", "both seasons of the tour, its match in play, and who you have met", clear_tour),
    ("Duplicate", "your cards and best results at duplicate", clear_sets),
    ("Trophies", "the trophies, with their cloths and backs", clear_trophies),
)


def clear_progress(app: App) -> Screen:
    stage, profile = app.stage, app.director.profile
    begin_page(stage, "Start afresh", CHOOSE)
    row = yield from Menu(stage, app.router.here, [name for name, _, _ in _KINDS]).pick()
    if row < 0:
        return None
    name, words, clear = _KINDS[row]
    if (yield from ask(stage, name, f"Clear {words}? This cannot be undone.", "Keep", "Clear")):
        clear(profile)
        profile.save()
        app.apply_settings()  # The cloth may have gone with the trophies.
    return app.router.stay()
