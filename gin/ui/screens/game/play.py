"""Plays the hand: people by their presses, robots by their decisions, and a friend by the link."""

from __future__ import annotations

from gin.engine.moves import DISCARD
from gin.loader import load
from gin.play.game import LINKED, hands_scored
from gin.robot.choose import decide
from gin.robot.levels import FRIEND, PERSON
from gin.save.bookmark import FIRST_HAND, TABLE
from gin.ui.coaching.hints import consult
from gin.ui.coaching.prompts import prompted
from gin.ui.linking.friend import await_friend, choose_linked, tell_friend
from gin.ui.table.dealing import show_deal
from gin.ui.table.laying import lay_table
from gin.ui.table.moves import show_move
from gin.ui.table.turn import ELSEWHERE, HINT, MENU, PILE, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def play(app: App) -> Screen:
    director, router, keys = app.director, app.router, app.input
    game = director.game
    setup, seats, hand = game.setup, game.match.seats, game.match.hand
    if director.profile.crowded:
        return router.open(app.routes.CROWDED_SAVE)
    if game.guided or not director.replay:
        director.profile.mark(FIRST_HAND if game.guided else TABLE)
    linked = game.kind == LINKED
    if linked and not app.wire:
        return router.open(app.routes.LINK_UP)
    if linked:
        tell_friend(app)
    if hand.over:  # The power went between the last move and its scoring.
        return router.replace(app.routes.RESULT, in_play=True)
    if director.awaited_holder() >= 0:
        return router.open(app.routes.COVER, director.awaited_holder())
    levels, seat = [setup.levels[player] for player in seats], director.seat_shown()
    watching = PERSON not in levels
    own_move = choose_linked if linked else load(prompted, beside=True) if game.guided else choose
    table = lay_table(app)
    table.rival.hand, table.rival.greeting = hands_scored(game), 0 if game.guided else game.greeting
    if app.stage.finger:
        table.keep_order = lambda order: director.arrange(table.view.seat, order)
    waiting = ("Ⓐ Skip to the result" if watching else " ") + "\tⒷ Menu"
    if not table.view.moves and router.here.spot < 0:
        instead = (yield from await_friend(app, table, True)) if linked else 0
        if instead:
            return instead == ELSEWHERE or router.open(app.routes.PAUSE)
        app.stage.legend.write(waiting)
        yield from show_deal(app, table)
        router.here.spot = 0
    table.show()
    while not hand.over:
        mover = hand.view.seat
        if linked and levels[mover] == FRIEND:
            move = yield from await_friend(app, table, False)
        elif levels[mover] != PERSON:
            app.stage.legend.write(waiting)
            work = decide(hand.view, levels[mover], game.styles[seats[1 - mover]], game.event.seasoned)
            yield from keys.frame(0)
            thought = yield from keys.think(work, table.message, setup.name(seats[mover]) + " is thinking")
            if thought is None:
                keys.pending = ""
            move = MENU if thought is None else thought
        elif mover != seat:
            return router.stay()  # For the other person.
        else:
            move = yield from own_move(app, table)
            if move == HINT or (move >= 0 and game.event.hints and (app.settings.guard or game.guided)):
                move = yield from consult(app, table, move)
                if move == HINT:
                    continue
        if move < 0:
            return move == ELSEWHERE or router.open(
                app.routes.PILE if move == PILE else app.routes.PAUSE, table.view
            )
        app.stage.legend.write(waiting)
        director.play(move)
        app.handheld.journal.flush()  # Now, or the wait would eat the first frames of the card's flight.
        if linked:
            tell_friend(app)
        router.here.spot, table.own_order = -1, game.orders[seat]
        if not (watching and keys.skipping):
            yield from show_move(app, table, move, mover == seat)
        elif hand.view.phase != DISCARD:
            table.show_piles()
    return router.replace(app.routes.RESULT, in_play=True)
