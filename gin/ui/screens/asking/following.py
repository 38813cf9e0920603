"""Following a real hand: the card that the player drew, the other player's turn, and the end."""

from __future__ import annotations

from gin.coach.position import Position, keep_position
from gin.coach.reckoning import objection, stock_of
from gin.coach.words import say
from gin.engine.moves import STOCK, TAKE
from gin.engine.view import DEAD_STOCK
from gin.play.asking import rules_asked
from gin.ui.screens.asking.cards import map_of, whereabouts
from gin.ui.shell.router import Cursor
from gin.ui.table.moves import REFUSED
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gin.ui.app import App, Screen
    from gin.ui.shell.input import Task


def ask_follow(app: App, over: bool = False) -> Screen:
    stage, router, profile = app.stage, app.router, app.director.profile
    position = Position(profile.position)
    rules = rules_asked(profile, position.rule_set)
    stock = stock_of(position, rules)
    if over or stock <= DEAD_STOCK:
        if (yield from ask(stage, "The hand is over", say("position", "clear"), "Keep them", "Clear them")):
            position.new_hand()
            keep_position(profile, position)
        return None
    if position.their_move:
        begin_page(stage, "Their move", CHOOSE)
        moves = say("position", "their_moves", position.top).split(",")
        row = yield from Menu(stage, router.here, moves).pick()
        if row not in (0, 1):
            return row > 0 and router.replace(app.routes.ASK_FOLLOW, True)
        move = TAKE if row else STOCK
        card = yield from _pick(
            app, position, "Which did they throw?", lambda card: position.could_throw(move, card)
        )
        if card < 0:
            return router.stay()
        position.follow_them(move, card)
    else:
        card = yield from _pick(
            app, position, "Which did you draw?", lambda card: position.place_of(card) < 0
        )
        if card < 0:
            return router.replace(app.routes.ASK_ADVICE)
        position.draw(STOCK, stock, card)
    keep_position(profile, position)
    if objection(position, rules):  # The stock has run out.
        return router.replace(app.routes.ASK_FOLLOW, True)
    return router.replace(app.routes.ASK_ADVICE)


def _pick(app: App, position: Position, question: str, possible: Callable[[int], bool]) -> Task[int]:
    """-1 to go back."""
    deck, cursor = map_of(app.stage, position, "Ⓐ This one\tⒷ Back"), Cursor()
    app.stage.title.write(question)

    def describe(card: int) -> str:
        return (
            whereabouts(position, card) + "\n" + say("position", "possible" if possible(card) else "cannot")
        )

    while True:
        key = yield from deck.choose(cursor, describe)
        if key == "b" or (key == "a" and possible(cursor.spot)):
            return cursor.spot if key == "a" else -1
        app.sound(REFUSED)
