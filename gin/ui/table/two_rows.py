"""A hand in two rows, for an upright screen."""

from __future__ import annotations

from gin.ui.draw.cards import Fan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.ui.draw.cards import Pack
    from gin.ui.draw.stage import Stage


class TwoRows(Fan):
    """It paints nothing itself, and hands each place on to the row that has it. `xs` count within a row."""

    def __init__(self, stage: Stage, pack: Pack, y: int, step: int) -> None:
        self.rows = [Fan.across(stage, pack, 7, top) for top in (y, y + step)]
        super().__init__(stage, pack, 2, 0, y)
        self.hidden, self._upper = True, 5  # How many cards the upper row has.

    def at(self, place: int) -> tuple[int, int]:
        lower = place >= self._upper
        return self.rows[lower].at(place - self._upper * lower)

    def in_sight(self, place: int) -> int:
        lower = place >= self._upper
        return self.rows[lower].in_sight(place - self._upper * lower)

    def show(self, cards: Sequence[int], melds: Sequence[Sequence[int]] = ()) -> None:
        """The rows part as near the middle as leaves every meld whole."""
        self._upper, xs = 5, []
        for upper in (7, 4, 6, 5) if len(cards) > 9 else ():
            if not any(cards[upper - 1] in meld and cards[upper] in meld for meld in melds):
                self._upper = upper
        for row, part in zip(self.rows, (cards[: self._upper], cards[self._upper :])):
            row.show(part, melds)
            last = row.xs[-1] if len(cards) > 9 else 4 * row.pitch  # While they are dealt, they stay put.
            xs += [x + (row.right - row.left - row.pack.width - last) // 2 for x in row.xs]
        self._melds = self.rows[0]._melds + self.rows[1]._melds
        self.spread(list(cards), xs)

    def spread(self, cards: list[int], xs: list[int], among: list[int] | None = None) -> None:
        self.cards, self.xs, upper = cards, xs, self._upper
        self.rows[0].spread(cards[:upper], xs[:upper], among and among[:upper])
        self.rows[1].spread(cards[upper:], xs[upper:], among and among[upper:])

    def lift(self, place: int) -> None:
        self.lifted = place
        self.rows[0].lift(place if place < self._upper else -1)
        self.rows[1].lift(max(place - self._upper, -1))

    def mark(self, cards: Sequence[int]) -> None:
        for row in self.rows:
            row.colour = self.colour
            row.mark(cards)
