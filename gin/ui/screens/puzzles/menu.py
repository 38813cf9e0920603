"""The way into the puzzles, and the menu that B opens from one."""

from __future__ import annotations

from gin.coach.progress import Progress, save_progress
from gin.coach.puzzles import (
    Puzzle,
    grade_due,
    missed_one_is_due,
    next_puzzle,
    suggested,
    theme_chosen,
    theme_due,
    turn_grade,
    turn_theme,
)
from gin.coach.words import say
from gin.ui.draw.colours import GOLD, PALE
from gin.ui.draw.text import Text
from gin.ui.shell.input import way_of
from gin.ui.widgets.backdrop import begin_page, paragraph
from gin.ui.widgets.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen

_SOLVE, _THEME, _GRADE, _MEMORY, _PILE = range(5)


def puzzles(app: App) -> Screen:
    stage, here, profile = app.stage, app.router.here, app.director.profile
    progress, themes = Progress(profile.coach), say("puzzles", "themes").split(",")
    begin_page(stage, "Puzzles", "Ⓐ Choose\t◀▶ Change\tⒷ Back")
    words = say("puzzles", "about" if suggested(progress) < 0 else "mend", themes[suggested(progress) + 1])
    y = paragraph(stage, words, stage.top + stage.px(3), PALE).bottom + stage.px(2)
    Text(
        stage,
        f"★ Streak {progress.streak}\tBest {progress.best_streak}",
        stage.margin,
        y,
        GOLD,
        stage.inner,
    )
    menu = Menu(stage, here, [""] * 5, y + stage.px(13))
    while True:
        grade, place = grade_due(progress)
        due = f"{themes[theme_due(progress) + 1]} {place + 1}"
        menu.rows = [
            "Solve\t" + ("one that you missed" if missed_one_is_due(progress) else due),
            f"Theme\t◀ {themes[theme_chosen(progress)]} ▶",
            "Grade\t◀ " + say("puzzles", "grades").split(",")[grade] + " ▶",
            "Card memory",
            "Discard pile",
        ]
        key = yield from menu.choose()
        if key == "b":
            return None
        if here.spot in (_THEME, _GRADE) and not app.input.held:
            (turn_theme if here.spot == _THEME else turn_grade)(progress, way_of(key))
            save_progress(profile, progress)
        elif key == "a" and here.spot == _SOLVE:
            return app.router.open(app.routes.PUZZLE)
        elif key == "a" and here.spot in (_MEMORY, _PILE):
            view = Puzzle(next_puzzle(progress)).hand.view
            return app.router.open(app.routes.CARD_MEMORY if here.spot == _MEMORY else app.routes.PILE, view)
