"""The expert's move, and why. Each kind of decision has a module of its own."""

from __future__ import annotations

from gin.coach.drawing import why_draw
from gin.coach.knocking import why_knock
from gin.coach.pricing import why_not
from gin.coach.throwing import why_throw
from gin.engine.moves import DISCARD, KNOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gin.engine.view import View
    from gin.robot.network import Choice


def explain(
    view: View, choices: list[Choice], played: int, priced: bool = False
) -> Generator[None, None, str]:
    """Why the first choice beats `played`, which is among them if it is a throw.

    If `priced`, the words are about `played` instead. They may end in a bar and a line of cards.
    """
    best = choices[0]
    yield
    if priced and played != best.move:
        return why_not(view, choices, played)
    if view.phase != DISCARD:
        return why_draw(view, choices)
    if best.knocks or played >= KNOCK:
        return (yield from why_knock(view, best, played))
    return (yield from why_throw(view, choices, played))
