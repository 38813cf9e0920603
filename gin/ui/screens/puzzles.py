"""The way into the puzzles, and the menu that B opens from one."""

from __future__ import annotations

from gin.coach.progress import BEST_PUZZLE_STREAK, STREAK
from gin.coach.puzzles import EACH, MISSED, PLACES, THEME, next_puzzle, position, suggested, theme_due
from gin.coach.words import say
from gin.ui.draw.colours import GOLD, PALE
from gin.ui.draw.text import Text
from gin.ui.shell.input import way_of
from gin.ui.widgets.backdrop import begin_page, paragraph
from gin.ui.widgets.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def puzzles(app: App) -> Screen:
    stage, here, profile = app.stage, app.router.here, app.director.profile
    saved, themes, size = profile.coach, say("puzzles", "themes").split(","), EACH // 3
    begin_page(stage, "Puzzles", "Ⓐ Choose\t◀▶ Change\tⒷ Back")
    words = say("puzzles", "about" if suggested(saved) < 0 else "mend", themes[suggested(saved) + 1])
    y = paragraph(stage, words, stage.top + stage.px(3), PALE).bottom + stage.px(2)
    Text(
        stage,
        f"★ Streak {saved[STREAK]}\tBest {saved[BEST_PUZZLE_STREAK]}",
        stage.margin,
        y,
        GOLD,
        stage.inner,
    )
    menu = Menu(stage, here, [""] * 5, y + stage.px(13))
    while True:
        theme = theme_due(saved)
        place = saved[PLACES + theme] % EACH
        menu.rows = [
            "Solve\t"
            + ("one that you missed" if saved[MISSED] else f"{themes[theme + 1]} {place % size + 1}"),
            f"Theme\t◀ {themes[saved[THEME] % 8]} ▶",
            "Grade\t◀ " + say("puzzles", "grades").split(",")[place // size] + " ▶",
            "Card memory",
            "Discard pile",
        ]
        key = yield from menu.choose()
        if key == "b":
            return None
        if here.spot in (1, 2) and not app.input.held:
            if here.spot == 1:
                saved[THEME] = (saved[THEME] + way_of(key)) % 8
            else:
                grade = (place // size + way_of(key)) % 3
                for at in range(PLACES, MISSED):
                    saved[at] = grade * size + saved[at] % size
            profile.save()
        elif key == "a" and not here.spot:
            return app.router.open("puzzle.puzzle")
        elif key == "a" and here.spot > 2:
            view = position(next_puzzle(saved))[0].view
            return app.router.open("memory.memory" if here.spot == 3 else "pile.pile", view)
