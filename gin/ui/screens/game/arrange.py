"""Arranging one's cards by hand."""

from __future__ import annotations

from gin.ui.shell.input import KEY, way_of
from gin.ui.table.laying import lay_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def arrange(app: App) -> Screen:
    table, here = lay_table(app), app.router.here
    table.show()
    order, here.spot, carrying = list(table.order), 0, False
    while True:
        table.hand.lift(here.spot if carrying else -1)
        table.pointer.point(table.hand, here.spot)
        table.pointer.hide(carrying)
        table.tell("Move it with ◀ ▶" if carrying else "Choose a card to move")
        app.stage.legend.write(("Ⓐ Put down" if carrying else "Ⓐ Pick up") + "\t◀▶ Move\tⒷ Done")
        key = yield KEY
        if key in ("left", "right"):
            place, here.spot = here.spot, (here.spot + way_of(key)) % len(order)
            if carrying:
                order.insert(here.spot, order.pop(place))
                table.own_order = bytes(order)
                table.show()
        elif key in ("a", "b", "menu"):
            if carrying and table.own_order:
                app.director.arrange(table.view.seat, order)
            if key != "a":
                return None
            carrying = not carrying
