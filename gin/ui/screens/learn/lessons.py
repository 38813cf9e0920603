"""The list of lessons, and the way into and out of a first game."""

from __future__ import annotations

from micropython import const

from gin.coach.progress import Progress, finish_first_game
from gin.coach.words import hint_button, say
from gin.play.first_game import against_pip, dealt_first_game, save_first_game, saved_first_game
from gin.play.starting import start_game
from gin.save.bookmark import TABLE
from gin.ui.widgets.backdrop import begin_page, paragraph
from gin.ui.widgets.menu import CHOOSE, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.game import Game
    from gin.ui.app import App, Screen

_RULES = const(5)  # The lessons that teach the rules. The first game follows them.


def lessons(app: App) -> Screen:
    here, progress = app.router.here, Progress(app.director.profile.coach)
    rows = [
        f"{lesson + 1}  {name}" + "\t✓" * (lesson in progress.lessons_done)
        for lesson, name in enumerate(say("lessons", "names").split(","))
    ]
    rows.insert(_RULES, "★ " + say("guide", "title") + "\t✓" * bool(progress.first_game_done))
    # The cursor goes on to the next that is still to do.
    to_do = [row for row in range(len(rows)) if "\t" not in rows[row]]
    here.spot = ([row for row in to_do if row >= here.spot] + [here.spot])[0]
    begin_page(app.stage, "Learn to play" if to_do else "All lessons done ★", CHOOSE)
    row = yield from Menu(app.stage, here, rows).pick()
    if row == _RULES:
        return app.router.open(app.routes.FIRST_GAME)
    return row >= 0 and app.router.open(app.routes.LESSON, row - (row > _RULES))


def first(app: App, game: Game | None = None) -> Screen:
    """`game` is the guided hand, on coming back from it."""
    stage, director, router = app.stage, app.director, app.router
    profile, played = director.profile, game and game.last_moves
    if played:
        finish_first_game(profile)
    profile.mark(TABLE)
    begin_page(stage, say("guide", "title"), CHOOSE)
    words = say("guide", "done" if played else "about", hint_button(app.handheld.labels))
    y = paragraph(stage, words, stage.top + stage.px(5)).bottom + stage.px(6)
    rows = (
        ["Play a game against Pip", "More lessons"] if played else ["Go on" if profile.first_game else "Deal"]
    )
    if (yield from Menu(stage, router.here, rows, y).pick()):
        return None
    if not played:
        saved = profile.first_game
        director.replay = saved_first_game(saved) if saved else dealt_first_game(director.deal_number())
        save_first_game(profile, director.game)
        router.stay_with(app.routes.FIRST_GAME, director.game)
        return router.detour(app.routes.PLAY)
    if profile.unfinished:
        return router.open(app.routes.RESIGN, against_pip())
    start_game(director, against_pip())
    return router.home(app.routes.PLAY)
