"""The prompts of a first game, which fade as the player gets each kind of choice right."""

from __future__ import annotations

from gin.coach.words import hint_button, say
from gin.engine.moves import DISCARD, OFFER, TAKE
from gin.play.first_game import CHOICES, choice_due
from gin.ui.table.turn import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App
    from gin.ui.shell.input import Task
    from gin.ui.table.table import Table


def prompted(app: App, table: Table, times_right: bytearray) -> Task[int]:
    """As `choose`. The first two prompts of a kind fill a panel, and the next two only the title bar."""
    view = table.view
    choice = choice_due(view)
    kind, count = CHOICES[choice], times_right[choice]
    app.stage.title.write(say("guide", kind if 2 <= count < 4 else "title"))
    if view.phase != DISCARD and view.refusal(TAKE):
        key = "forced"
    else:
        key = "offer" if view.phase == OFFER else f"{kind}{count}" if count < 2 else ""
    panel = key and table.panel()
    if panel:
        words = say("guide", key, hint_button(app.handheld.labels))
        panel.words.wrap(app.stage.finger.worded(words) if app.stage.finger else words)
    move = yield from choose(app, table)
    if panel:
        panel.remove()
    return move
