"""A hand in two rows at the showdown, where lay-offs can make it far longer than at the table."""

from __future__ import annotations

from gin.ui.draw.cards import Fan
from gin.ui.table.two_rows import TwoRows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.ui.draw.cards import Pack
    from gin.ui.draw.stage import Stage


class LaidOpen(TwoRows):
    def __init__(self, stage: Stage, pack: Pack, places: int, y: int, step: int) -> None:
        super().__init__(stage, pack, y, step)
        self._most = min(max((places + 5) // 2, 7), 11)  # To a row.
        for row in self.rows:
            row.remove()
        self.rows = [Fan.across(stage, pack, self._most, top) for top in (y, y + step)]

    def show(self, cards: Sequence[int], melds: Sequence[Sequence[int]] = ()) -> None:
        """The rows part between melds if they can, and as near the middle as that allows."""
        count, most = len(cards), self._most

        def harm(upper: int) -> tuple[bool, int]:
            broken = any(cards[upper - 1] in meld and cards[upper] in meld for meld in melds)
            return broken, abs(2 * upper - count)

        partings = range(min(count - 1, most), max(count - most, 1) - 1, -1)
        self._upper = upper = min(partings, key=harm) if partings else count
        xs = []
        for row, part in zip(self.rows, (cards[:upper], cards[upper:])):
            row.show(part, melds)
            xs += [x + (most - len(part)) * row.pitch // 2 for x in row.xs]
        self._melds = self.rows[0]._melds + self.rows[1]._melds
        self.spread(list(cards), xs)
