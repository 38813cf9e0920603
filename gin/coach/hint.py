"""The expert's move, and why. Each kind of decision has a module of its own.

Hints use only the words of the first five lessons, so a live card is called "unseen".
"""

from __future__ import annotations

from gin.coach.drawing import why_draw
from gin.coach.knocking import why_knock
from gin.coach.pricing import why_not
from gin.coach.throwing import why_throw
from gin.engine.melds import after_discard
from gin.engine.moves import DISCARD, KNOCK
from gin.robot.amateur import amateur_move
from gin.robot.choose import weigh

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from gin.engine.view import View
    from gin.robot.network import Choice


def advise(
    view: View, style: Sequence[int], played: int = -1, least: int = -1
) -> Generator[None, None, tuple[int, int, str]]:
    """(the best move, what `played` costs beside it in tenths of a point, why the one is better).

    Without a move played, a casual player's stands in, unless one of the two best sheds more. With a
    `least` cost, the words are about `played` itself, and there are none if it costs less.
    """
    rival = played if played >= 0 else amateur_move(view, False, -1)
    choices = yield from weigh(view, style, rival)
    best, cost = choices[0], 0
    for choice in choices:
        if choice.move == rival:
            cost = best.worth - choice.worth
    if cost < least:
        return best.move, cost, ""
    if played < 0 <= rival < KNOCK:
        lowest = min(after_discard(view.held, choice.card) for choice in choices[:2])
        rival = rival if after_discard(view.held, rival) <= lowest else best.move
    return best.move, cost, (yield from explain(view, choices, rival, least >= 0))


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
    if best.knocks or view.knocks():
        return (yield from why_knock(view, choices, played))
    return (yield from why_throw(view, choices, played))
