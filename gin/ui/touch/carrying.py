"""A card that a finger carries over the table."""

from __future__ import annotations

from gin.ui.draw.cards import BACK, NOTHING
from gin.ui.draw.motion import Flying
from gin.ui.touch.target import POINT, Target, box_of
from gin.words import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.cards import Fan
    from gin.ui.table.table import Table
    from handheld.finger import Point


class Carried:
    """From the stock or the pile, and drawn if it is dropped on the hand."""

    def __init__(self, table: Table, fan: Fan, place: int, target: Target, grip: Point) -> None:
        self._table, self._target, self._card = table, target, fan.cards[place]
        self.corner = x, y = fan.at(place)
        self._grip = grip[0] - x, grip[1] - y
        self._flying = Flying(table.stage, fan.pack, 1, x, y)
        self._flying.show((self._card,))
        self._pointing = not table.pointer.hidden
        table.pointer.hide()
        if fan is table.pile and self._card != BACK:
            table.show_piles(1)

    def move(self, point: Point) -> None:
        self.corner = point[0] - self._grip[0], point[1] - self._grip[1]
        self._flying.move_to(*self.corner)

    def drop(self, point: Point) -> Target | None:
        """What letting go here does. `put_back` follows in any case."""
        return (
            self._target
            if self._flying.bottom > self._table.hand.top and point[1] > self._table.pile.bottom
            else None
        )

    def put_back(self) -> None:
        self._flying.remove()
        self._table.show()
        self._table.pointer.hide(not self._pointing)


class HeldCard(Carried):
    """From the hand. It is thrown if it is dropped on the pile, and the other cards make way for it."""

    def __init__(self, table: Table, place: int, target: Target, grip: Point, may_throw: bool) -> None:
        super().__init__(table, table.hand, place, target, grip)
        self._may_throw, self._order = may_throw, list(table.order)
        self._places = [table.hand.at(each) for each in range(len(table.order))]
        self._lifted = table.hand.lifted
        table.hand.lift(-1)
        table.hand.spread(self._with_a_gap(), table.hand.xs)

    def move(self, point: Point) -> None:
        super().move(point)
        table, order = self._table, list(self._table.order)
        if table.keep_order and self._in_hand(point):
            x, y = self.corner
            distances = [abs(x - left) + 2 * abs(y - top) for left, top in self._places]
            order.remove(self._card)
            order.insert(distances.index(min(distances)), self._card)
        if order != self._order:
            self._order = order
            if order == table.order:
                table.hand.show(*table.sorted_hand())
            # A meld's tint goes by its places, which would be wrong in any other order.
            table.hand.spread(
                self._with_a_gap(), table.hand.xs, None if order == table.order else [-1] * len(order)
            )
        table.tell("Let go to throw " + spelled(self._card) if self._on_pile(point) else "")

    def drop(self, point: Point) -> Target | None:
        table = self._table
        if self._on_pile(point):
            return self._target
        if self._order == table.order or not table.keep_order:
            return None
        table.own_order, self._lifted = bytes(self._order), -1
        table.keep_order(self._order)
        return Target("", POINT, spot=self._order.index(self._card) if self._may_throw else -1)

    def put_back(self) -> None:
        super().put_back()
        self._table.hand.lift(self._lifted)

    def _with_a_gap(self) -> list[int]:
        return [NOTHING if card == self._card else card for card in self._order]

    def _in_hand(self, point: Point) -> bool:
        return point[1] >= self._table.hand.top

    def _on_pile(self, point: Point) -> bool:
        pile = self._table.pile
        near = Target("", "", box_of(pile, pile.pack.width // 2))
        return self._may_throw and near.holds(point) and not self._in_hand(point)
