"""The way into the puzzles, and the menu that B opens from one."""

from __future__ import annotations

from gin.coach.own_puzzles import waiting
from gin.coach.progress import Progress, save_progress
from gin.coach.puzzles import (
    COUNT,
    EACH,
    OWN,
    Puzzle,
    count_solved,
    grade_due,
    missed_one_is_due,
    own_one_is_due,
    puzzle_due,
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
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.rules import Rules
    from gin.ui.app import App, Screen

_SOLVE, _THEME, _GRADE, _MEMORY, _PILE = range(5)


def puzzles(app: App) -> Screen:
    stage, here, profile = app.stage, app.router.here, app.director.profile
    progress, themes = Progress(profile.coach), say("puzzles", "themes").split(",")
    own = list(waiting(profile))
    stakes = own and _stakes(Puzzle(own[0]).hand.view.rules)
    title = say("puzzles", "all", count_solved(progress, 0, COUNT), COUNT)
    begin_page(stage, title, "Ⓐ Choose\t◀▶ Change\tⒷ Back")
    gap = 1 + 5 * stage.art.large
    words = Text(stage, "", stage.margin, stage.top + stage.px(3), PALE, stage.inner, 2)
    counts = Text(stage, "", stage.margin, words.bottom + gap + 1, GOLD, stage.inner, 2)
    menu = Menu(stage, here, [""] * 5, counts.bottom + gap)
    while True:
        (grade, place), theme = grade_due(progress), theme_due(progress)
        due = "one that you missed" if missed_one_is_due(progress) else f"{themes[theme + 1]} {place + 1}"
        count = say(
            "puzzles", "theme_count", themes[theme + 1], count_solved(progress, theme * EACH, EACH), EACH
        )
        own_count = say("puzzles", "own_count", progress.own_solved, len(own))
        if own and own_one_is_due(progress):
            due, count, about = "one of your own", own_count, say("puzzles", "own", stakes)
        elif theme_chosen(progress) == OWN:
            count, about = own_count, say("puzzles", "no_own")
        else:
            about = say(
                "puzzles", "about" if suggested(progress) < 0 else "mend", themes[suggested(progress) + 1]
            )
        words.wrap(about)
        counts.write(count + "\n" + say("puzzles", "streak", progress.streak, progress.best_streak))
        menu.rows = [
            "Solve\t" + due,
            f"Theme\t◀ {themes[theme_chosen(progress)]} ▶",
            "Grade\t◀ " + say("puzzles", "grades").split(",")[grade] + " ▶",
            "Card memory",
            "Discard pile",
        ]
        key = yield from menu.choose()
        if key == "b":
            return None
        if here.spot in (_THEME, _GRADE) and not app.input.held:
            if here.spot == _THEME:
                turn_theme(progress, way_of(key), bool(own))
            else:
                turn_grade(progress, way_of(key))
            save_progress(profile, progress)
        elif key == "a" and here.spot == _SOLVE:
            return app.router.open(app.routes.PUZZLE)
        elif key == "a" and here.spot in (_MEMORY, _PILE):
            view = Puzzle(puzzle_due(profile)).hand.view
            return app.router.open(app.routes.CARD_MEMORY if here.spot == _MEMORY else app.routes.PILE, view)


def _stakes(rules: Rules) -> str:
    """The rules that bear on the answer, and that the table does not show."""
    words = say("puzzles", "bonuses", rules.gin_bonus, rules.undercut_bonus)
    for rule in ("big_gin", "fiftieth_card"):
        if getattr(rules, rule):
            words += ", " + say("puzzles", rule, getattr(rules, rule))
    return words
