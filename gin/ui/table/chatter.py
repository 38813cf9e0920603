"""A robot's face and words. They follow from what the other player can see, so they give no card away."""

from __future__ import annotations

from gin.engine.moves import DISCARD, TAKE
from gin.save.setup import ROBOT_NAMES
from gin.ui.draw.portrait import CALM, PLEASED, THINKING, WORRIED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View

DEAL, PICK_UP, KNOCKING, WIN, LOSS = range(5)  # The lines of a robot's file, each with choices between bars.


def remark(level: int, occasion: int, choice: int) -> str:
    """Any public number will do for the `choice`."""
    with open(
        __file__[: __file__.rfind("table")] + "robots/" + ROBOT_NAMES[level].lower() + ".txt", "rb"
    ) as file:
        choices = file.read().split(b"\n")[occasion].decode().split("|")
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
