"""The coach in a game: the hint."""

from __future__ import annotations

from gin.engine.moves import BIG_GIN, KNOCK, PASS
from gin.ui.table.advice import Advice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gin.ui.app import App
    from gin.ui.shell.input import Task
    from gin.ui.table.table import Table


def hint(app: App, table: Table, asked: list[Any]) -> Task[None]:
    """`asked` is as `Advice.browse` takes it, and has no words until the hint is known."""
    game, keys = app.director.game, app.input
    style = game.style(game.match.seats[1 - table.view.seat])
    if not asked[1]:
        app.stage.legend.write("Thinking\tⒷ Close")
        answer = yield from keys.think(
            app.doors.advise(table.view, style), table.message, "The coach is thinking"
        )
        if not answer:
            keys.pending = ""
            table.tell()
            return
        asked[0] = answer[0]
        asked[1][answer[0]] = answer[2]
    advice = Advice(app, table)
    key = yield from advice.browse(style, asked, "Play", "Ⓑ Close")
    advice.remove()
    if key == "a" and (KNOCK <= asked[0] < PASS or asked[0] == BIG_GIN):
        key = "up"  # At the table, A would offer a plain throw.
    keys.pending = "" if key in ("b", "hint") else key
