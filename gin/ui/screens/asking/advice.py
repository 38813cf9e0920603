"""The coach's hint for an entered position, at a table with the player's real cards on it."""

from __future__ import annotations

from gin.coach.hint import advise
from gin.coach.position import TOP, Position, keep_position
from gin.coach.reckoning import view_of, why_without_upcard
from gin.engine.moves import DISCARD, KNOCK, STOCK, TAKE
from gin.play.asking import rules_asked
from gin.robot.levels import PERSON
from gin.robot.style import STYLE_SIZE
from gin.ui.coaching.advice import Advice
from gin.ui.draw.cards import BACK
from gin.ui.shell.input import dismissal
from gin.ui.table.table import Table
from gin.ui.widgets.words import rules_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def ask_advice(app: App) -> Screen:
    """A makes the move that is shown, and so follows the hand."""
    stage, router, profile = app.stage, app.router, app.director.profile
    position = Position(profile.position)
    view, stranger = view_of(position, rules_asked(profile, position.rule_set)), bytes(STYLE_SIZE)
    stage.begin(f"{rules_name(view.rules)} · you {view.scores[0]}, they {view.scores[1]}", " \tⒷ Back")
    table = Table(stage, app.settings, view, "Your opponent", PERSON)
    table.show()
    if not position.top and (view.pile or view.phase != DISCARD):
        table.pile.show((BACK,))
    if not position.top and view.phase != DISCARD:
        Advice(app, table).show(STOCK, why_without_upcard(view))
        stage.legend.write("Ⓐ Give the upcard\tⒷ Back")
        yield from app.input.present()
        return (yield from dismissal()) == "a" and router.open(app.routes.ASK_CARDS, TOP)
    answer = yield from app.input.think(advise(view, stranger), table.message, "The coach is thinking")
    if not answer:
        app.input.pending = ""
        return None
    key, move = yield from Advice(app, table).browse(stranger, answer[0], answer[2], "Play", "Ⓑ Back")
    if key != "a":
        return None
    if move == TAKE:
        position.draw(TAKE, view.stock)
    elif move < KNOCK:
        position.throw(view.stock, move)
    keep_position(profile, position)
    if move == TAKE:
        return router.replace(app.routes.ASK_ADVICE)
    return router.replace(app.routes.ASK_FOLLOW, move >= KNOCK and move != STOCK)
