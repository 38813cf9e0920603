"""A robot's face and words. They follow from what the other player can see, so they give no card away."""

from __future__ import annotations

from gin.engine.moves import KNOCK, PASS, TAKE
from gin.files import read_entry
from gin.ui.draw.portrait import CALM, PLEASED, THINKING, WORRIED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View

# The occasions. tools/art/lines.txt has a line of each robot's for each, with choices between bars.
GREETING, DEAL, PICK_UP, KNOCKING, WIN, LOSS, GAME_WON, GAME_LOST, ABOUT, SCOUTING = range(10)


def remark(level: int, occasion: int, hand: int = 0) -> str:
    """For this hand of a game. The choices come in turn, once more in every other hand, and then none."""
    choices = read_entry("ui/table/lines.bin", level * (SCOUTING + 1) + occasion).decode().split("|")
    for choice in choices[:]:
        choices += ["", choice]
    return "".join(choices[hand : hand + 1])


def reaction(view: View) -> tuple[int, int]:
    """(mood, occasion or -1) of the robot across from this view. It remarks on one pick-up in a hand."""
    if view.turn != view.seat:
        if view.taken < 0:
            return THINKING, -1 if view.turns else DEAL
    elif view.taken >= 0:
        return WORRIED, -1
    elif view.drawn >= 0 or len(view.moves) < 2 or view.moves[-2] != TAKE:
        return CALM, DEAL if view.turns < 2 and view.drawn < 0 else -1
    if view.turns == (view.turn == view.seat):  # It took the first upcard, and has not been heard yet.
        return PLEASED, DEAL
    seat = picks = 0
    for move in view.moves:
        picks += move == TAKE and seat != view.seat
        seat ^= move < KNOCK or move == PASS
    return PLEASED, PICK_UP if picks == 1 else -1
