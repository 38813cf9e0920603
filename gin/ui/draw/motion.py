"""Things that move. They are paced by the clock, so a slow panel shows fewer frames and takes no longer."""

from __future__ import annotations

from micropython import const

from gin.ui.draw.cards import BACK, Fan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.ui.shell.input import Input, Task
    from handheld.canvas import Canvas

# What a card sounds like, as pairs of a MIDI note and hundredths of a second.
SLIDING = b"\x4f\x02\x54\x02"
THROWN = b"\x48\x02\x40\x03"
_WHOLE = const(256)  # See Input.progress.


def _eased(done: int) -> int:
    """Quick at first, and slowing to a stop."""
    return _WHOLE - (_WHOLE - done) * (_WHOLE - done) // _WHOLE


class Flying(Fan):
    """One card. While it turns over, a plain card of its `turning` width stands in."""

    turning = 0

    def paint(self, canvas: Canvas) -> None:
        if not self.turning:
            super().paint(canvas)
            return
        left = (self.left + self.right - self.turning) // 2
        canvas.fill(left, self.top, left + self.turning, self.bottom, self.stage.look.paper)
        if self.cards[0] == BACK:
            canvas.fill(left + 2, self.top + 2, left + self.turning - 2, self.bottom - 2, 0x243C88)


def fly(
    keys: Input,
    fan: Fan,
    card: int,
    start: tuple[int, int],
    end: tuple[int, int],
    ms: int = 110,
    lands_as: int = -1,
) -> Task[None]:
    """A card of `fan`'s size, which takes `ms` at the fast speed. It turns over if it `lands_as` another."""
    if not keys.animating:
        return
    if card == BACK:  # It has left no gap, so all else that has changed can be painted before it sets off.
        yield from keys.frame(0)
    flying = Flying(fan.stage, fan.pack, 1, -fan.pack.width, 0)  # Out of sight, so `start` is not painted.
    began, done = keys.now(), 0
    while done < _WHOLE:
        done = keys.progress(began, ms)
        way = _eased(done)
        flying.move_to(
            start[0] + (end[0] - start[0]) * way // _WHOLE, start[1] + (end[1] - start[1]) * way // _WHOLE
        )
        if lands_as >= 0:
            from_edge = abs(done - _WHOLE // 3)  # It stands on its edge a third of the way.
            flying.turning = 4 + fan.pack.width * from_edge // _WHOLE * 3 if from_edge < _WHOLE // 4 else 0
        flying.show((lands_as if lands_as >= 0 and done > _WHOLE // 3 else card,))
        flying.touch()
        yield from keys.frame()
    flying.remove()


def close_up(keys: Input, fan: Fan, cards: Sequence[int], melds: Sequence[Sequence[int]]) -> Task[None]:
    """Shows a fan in a new order, with each card sliding from its old place."""
    before = dict(zip(fan.cards, fan.xs))
    fan.show(cards, melds)
    ends = fan.xs
    starts = [before.get(card, x) for card, x in zip(cards, ends)]
    began, done = keys.now(), 0 if keys.animating and starts != ends else _WHOLE
    while done < _WHOLE:
        done = keys.progress(began, 80)
        way = _eased(done)
        fan.spread(fan.cards, [start + (end - start) * way // _WHOLE for start, end in zip(starts, ends)])
        yield from keys.frame()
