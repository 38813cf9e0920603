"""Plays the hand: people by their presses, robots by their decisions."""

from __future__ import annotations

from gin.engine.moves import DISCARD
from gin.play.game import SET
from gin.robot.choose import decide
from gin.robot.levels import PERSON
from gin.save.bookmark import FIRST_HAND, TABLE
from gin.ui.coaching.hints import consult
from gin.ui.coaching.prompts import prompted
from gin.ui.table.dealing import show_deal
from gin.ui.table.moves import show_move
from gin.ui.table.table import Table
from gin.ui.table.turn import HINT, PILE, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def play(app: App) -> Screen:
    director, router, keys = app.director, app.router, app.input
    game = director.game
    setup, seats, hand = game.setup, game.match.seats, game.match.hand
    if director.profile.crowded:
        return router.open("trouble.crowded")
    if game.guided or not director.replay:
        director.profile.mark(FIRST_HAND if game.guided else TABLE)
    if hand.over:  # The power went between the last move and its scoring.
        return router.replace("result.result", True)
    if director.awaited_holder() >= 0:
        return router.open("cover.cover", director.awaited_holder())
    levels, seat = [setup.levels[player] for player in seats], director.seat_shown()
    watching = PERSON not in levels
    table = lay_table(app)
    waiting = ("Ⓐ Skip to the result" if watching else " ") + "\tⒷ Menu"
    if not table.view.moves and router.here.spot < 0:
        app.stage.legend.write(waiting)
        yield from show_deal(app, table)
        router.here.spot = 0
    table.show()
    while not hand.over:
        mover = hand.view.seat
        if levels[mover] != PERSON:
            app.stage.legend.write(waiting)
            work = decide(hand.view, levels[mover], game.style(seats[1 - mover]))
            yield from keys.frame(0)
            move = yield from keys.think(work, table.message, setup.name(seats[mover]) + " is thinking")
            if move is None:
                keys.pending = ""
                return router.open("pause.pause", table.view)
        elif mover != seat:
            return router.stay()  # Shown afresh, for the other person.
        else:
            move = yield from (prompted(app, table, game.guided) if game.guided else choose(app, table))
            if move == HINT or (move >= 0 and (app.settings.guard or game.guided)):
                move = yield from consult(app, table, move)
                if move == HINT:
                    continue
            if move < 0:
                return router.open("pile.pile" if move == PILE else "pause.pause", table.view)
            app.stage.legend.write(waiting)
        director.play(move)
        app.handheld.journal.flush()  # Now, or the wait would eat the first frames of the card's flight.
        router.here.spot, table.own_order = -1, game.orders[seat]
        if not (watching and keys.skipping):
            yield from show_move(app, table, move, mover == seat)
        elif hand.view.phase != DISCARD:
            table.show_piles()
    return router.replace("result.result", True)


def lay_table(app: App) -> Table:
    """For the game in play, with this player's score first in the title bar."""
    game, seat = app.director.game, app.director.seat_shown()
    setup, match = game.setup, game.match
    sheet, words = match.sheet, []
    for turn in range(sheet.sides):
        side = match.side(match.seats[seat] + turn)
        words.append(
            f"{('Us', 'Them')[turn] if setup.players == 4 else setup.name(side)} {sheet.totals()[side]}"
        )
    if len(sheet.games) > 1:
        words.append(f"game {sheet.games.index(sheet.open_games()[0]) + 1}")
    elif sheet.sides == 2:
        words.append(f"to {sheet.target}" if sheet.target else "one hand")
    scores = (" · " if sheet.sides == 2 else " ").join(words)
    replayed = "Your first game" if game.guided else f"Deal {match.hand.number}"
    if game.kind == SET:
        scores = f"Duplicate · deal {len(game.event) // 4 + 1} of 6"
    app.stage.title.write(replayed if app.director.replay else scores)
    other = match.seats[1 - seat]
    table = Table(app.stage, app.settings, match.hand.views[seat], setup.name(other), setup.levels[other])
    table.own_order = game.orders[seat]
    return table
