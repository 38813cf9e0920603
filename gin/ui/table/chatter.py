"""A robot's face and words. They follow from what the other player can see, so they give no card away."""

from __future__ import annotations

from gin.engine.moves import DISCARD, TAKE
from gin.files import read_entry
from gin.ui.draw.portrait import CALM, PLEASED, THINKING, WORRIED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View

# The occasions. tools/art/lines.txt has a line of each robot's for each, with choices between bars.
DEAL, PICK_UP, KNOCKING, WIN, LOSS, ABOUT, SCOUTING = range(7)


def remark(level: int, occasion: int, choice: int) -> str:
    """Any public number will do for the `choice`."""
    choices = read_entry("ui/table/lines.bin", level * (SCOUTING + 1) + occasion).decode().split("|")
    return choices[choice % len(choices)]


def reaction(view: View) -> tuple[int, int]:
    """(mood, occasion or -1) of the robot that sits across from this view."""
    if view.turn != view.seat:
        return (PLEASED, PICK_UP) if view.taken >= 0 else (THINKING, -1 if view.turns else DEAL)
    if view.taken >= 0:
        return WORRIED, -1
    if view.turns and view.phase != DISCARD and view.moves[-2] == TAKE:
        return PLEASED, PICK_UP
    return CALM, DEAL if view.turns < 2 and view.phase != DISCARD else -1
