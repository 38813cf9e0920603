"""Shows the deal."""

from __future__ import annotations

from gin.ui.draw.cards import BACK
from gin.ui.draw.motion import SLIDING, fly

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App
    from gin.ui.shell.input import Task
    from gin.ui.table.table import Table


def show_deal(app: App, table: Table) -> Task[None]:
    keys, hand, stock = app.input, table.hand, table.stock.at(0)
    table.show_piles(1)
    order = table.sorted_hand()[0]
    for place in range(len(order)):
        if keys.animating:
            app.sound(SLIDING)
            yield from fly(keys, hand, BACK, stock, hand.at(place), 40)
            hand.show(order[: place + 1])
            table.rival.cards.show([BACK] * min(place + 1, 10))
    if table.view.pile:
        yield from fly(keys, hand, BACK, stock, table.pile.at(0), lands_as=table.view.upcard)
