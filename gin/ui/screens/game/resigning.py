"""What giving up a game will cost, and what it has cost."""

from __future__ import annotations

from micropython import const

from gin.career.rating import last_change, rated, rating_after, ratings
from gin.play.game import SET
from gin.ui.draw.colours import PALE, WHITE
from gin.ui.draw.heading import Heading
from gin.ui.draw.text import CENTRE
from gin.ui.widgets.backdrop import begin_page, paragraph
from gin.ui.widgets.menu import ask
from gin.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.game import Game
    from gin.ui.app import App
    from gin.ui.shell.input import Task

_GLANCE = const(1800)  # Milliseconds.


def agreed_to_resign(app: App, game: Game, title: str, what: str) -> Task[bool]:
    profile, question = app.director.profile, f"Give up {what}? It counts as a loss."
    if game.kind == SET:
        question = "Give up this set? It then counts for nothing."
    elif rated(game):
        question += f" Your rating would go from {ratings(profile)[-1]} to {rating_after(profile, game)}."
    return (yield from ask(app.stage, title, question, "Keep it", "Resign"))


def show_rating(app: App, resigned: Game) -> Task[None]:
    """For a moment, or until a press, if that game has moved it."""
    stage, profile, px = app.stage, app.director.profile, app.stage.px
    if resigned.kind != SET and rated(resigned):
        begin_page(stage, "Resigned", "", wide=True)
        y = paragraph(stage, "Your rating", stage.centred_top() + px(22), PALE, CENTRE).bottom + px(4)
        y = Heading(stage, str(ratings(profile)[-1]), 0, y, stage.width, 0x203C80).bottom + px(5)
        paragraph(stage, signed(last_change(profile) or 0), y, WHITE, CENTRE)
        yield from app.input.present()
        yield _GLANCE
