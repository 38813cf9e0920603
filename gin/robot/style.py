"""How one watched player has ended hands so far.

A style is a byte for each habit, which holds a fading count.
"""

from __future__ import annotations

from gin.engine.melds import deadwood

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.engine.view import View

STYLE_SIZE = 4
_KNOCKS, _KNOCKS_BOLDLY, _WAITS, _GOES_GIN = range(STYLE_SIZE)


def remember(style: bytearray, view: View, shown: Sequence[int] | None) -> None:
    """Adds a finished hand. `view` is the watcher's, and `shown` the other hand, or None after a draw."""
    if shown is not None:
        note_ending(style, view.turn != view.seat, view.turns, deadwood(*shown), view.knock_limit)


def note_ending(style: bytearray, they_knocked: bool, turns: int, left: int, limit: int) -> None:
    if not limit or left > limit or turns < 7:
        return  # They had no choice, or it was so early that anyone would knock.
    if not they_knocked:
        habit = _WAITS
    elif not left:
        habit = _GOES_GIN
    else:
        habit = _KNOCKS_BOLDLY if left > 4 and turns > 12 else _KNOCKS
    for index in range(STYLE_SIZE):
        style[index] = style[index] * 7 >> 3
    style[habit] += 32
