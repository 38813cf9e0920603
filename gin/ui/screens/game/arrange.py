"""Arranging one's cards by hand."""

from __future__ import annotations

from gin.ui.shell.input import KEY, way_of
from gin.ui.table.laying import lay_table
from gin.ui.touch.table import offer_arranging
from gin.ui.touch.target import POINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def arrange(app: App) -> Screen:
    table, here = lay_table(app), app.router.here
    table.show()
    if app.stage.finger:
        table.keep_order = lambda order: app.director.arrange(table.view.seat, order)
    order, here.spot, carrying = list(table.order), 0, False
    while True:
        table.hand.lift(here.spot if carrying else -1)
        table.pointer.point(table.hand, here.spot)
        table.pointer.hide(carrying)
        words = "Move it with ◀ ▶" if carrying else "Choose a card to move"
        table.tell(app.stage.finger.worded(words) if app.stage.finger else words)
        app.stage.legend.write(("Ⓐ Put down" if carrying else "Ⓐ Pick up") + "\t◀▶ Move\tⒷ Done")
        if app.stage.finger:
            offer_arranging(table)
        place = here.spot
        key = yield KEY
        if key in ("left", "right"):
            here.spot = (place + way_of(key)) % len(order)
        if carrying and here.spot != place:
            order.insert(here.spot, order.pop(place))
            table.own_order = bytes(order)
            table.show()
        if app.stage.finger and key == POINT:  # A drag has done it all.
            order, carrying = list(table.order), False
        elif key in ("a", "b", "menu"):
            if carrying and table.own_order:
                app.director.arrange(table.view.seat, order)
            if key != "a":
                return None
            carrying = not carrying
