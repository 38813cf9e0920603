"""The prompts of a first game, which fade as the player gets each kind of choice right."""

from __future__ import annotations

from gin.coach.words import hint_button, say
from gin.engine.moves import DISCARD, KNOCK, OFFER, PASS, TAKE
from gin.play.first_game import CHOICES, choice_due
from gin.robot.amateur import amateur_move
from gin.robot.choose import decide
from gin.robot.levels import EXPERT
from gin.ui.coaching.hints import THINKING, their_style
from gin.ui.table.turn import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App
    from gin.ui.shell.input import Task
    from gin.ui.table.table import Table


def prompted(app: App, table: Table) -> Task[int]:
    """As `choose`. The first two prompts of a kind fill a panel, and the next two only the title bar."""
    view, times_right = table.view, app.director.game.guided
    assert times_right
    choice = choice_due(view)
    kind, count = CHOICES[choice], times_right[choice]
    app.stage.title.write(say("guide", kind if 2 <= count < 4 else "title"))
    if view.phase != DISCARD and view.refusal(TAKE):
        key = "forced"
    else:
        key = "offer" if view.phase == OFFER else f"{kind}{count}" if count < 2 else ""
    if key in ("offer", "draw0", "knock0"):
        # These give a casual player's rule. Where the coach would break it, so that the guard would object to
        # a player who kept it, they say so instead.
        best = yield from app.input.think(
            decide(view, EXPERT, their_style(app, view)), table.message, THINKING
        )
        table.tell()
        if _is_bold(best or 0) != _is_bold(amateur_move(view, False, 0)):
            key = "odd_" + kind
    panel = key and table.panel()
    if panel:
        words = say("guide", key, hint_button(app.handheld.labels))
        panel.words.wrap(app.stage.finger.worded(words) if app.stage.finger else words)
    move = yield from choose(app, table)
    if panel:
        panel.remove()
    return move


def _is_bold(move: int) -> bool:
    """Whether it takes the upcard or knocks."""
    return move == TAKE or KNOCK <= move < PASS
