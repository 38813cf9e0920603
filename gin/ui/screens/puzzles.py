"""The way into the puzzles, and the menu that B opens from one."""

from __future__ import annotations

from gin.coach.progress import BEST_STREAK, PUZZLE, STREAK
from gin.coach.puzzles import position
from gin.coach.words import say
from gin.ui.draw.colours import GOLD, PALE
from gin.ui.draw.text import Text
from gin.ui.widgets.backdrop import begin_page, paragraph
from gin.ui.widgets.menu import CHOOSE, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def puzzles(app: App) -> Screen:
    stage, saved = app.stage, app.director.profile.coach
    begin_page(stage, "Puzzles", CHOOSE)
    y = paragraph(stage, say("puzzles", "about"), stage.top + stage.px(5), PALE).bottom + stage.px(6)
    Text(stage, f"★ Streak {saved[STREAK]}\tBest {saved[BEST_STREAK]}", stage.margin, y, GOLD, stage.inner)
    rows = [f"Solve puzzle {saved[PUZZLE] + 1}", "Its card memory", "Its discard pile"]
    row = yield from Menu(stage, app.router.here, rows, y + stage.px(16), icons="puzzle memory pile").pick()
    if row > 0:
        return app.router.open("memory.memory" if row == 1 else "pile.pile", position(saved[PUZZLE]).view)
    return row == 0 and app.router.open("puzzle.puzzle")
