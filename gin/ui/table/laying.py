"""Lays the table for the game in play. Lessons and puzzles lay their own."""

from __future__ import annotations

from gin.play.game import DEALS_IN_A_SET, SET
from gin.ui.table.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App


def lay_table(app: App) -> Table:
    """With this player's score first in the title bar."""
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
        scores = f"Duplicate · deal {len(game.event.scored) + 1} of {DEALS_IN_A_SET}"
    app.stage.title.write(replayed if app.director.replay else scores)
    other = match.seats[1 - seat]
    table = Table(app.stage, app.settings, match.hand.views[seat], setup.name(other), setup.levels[other])
    table.own_order = game.orders[seat]
    return table
