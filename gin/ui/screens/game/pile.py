"""A look through the discard pile."""

from __future__ import annotations

from gin.ui.draw.cards import Fan, Pack
from gin.ui.draw.colours import GOLD, PALE
from gin.ui.draw.text import CENTRE, Text
from gin.ui.shell.input import KEY
from gin.ui.table.public_moves import throwers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View
    from gin.ui.app import App, Screen


def pile(app: App, view: View) -> Screen:
    stage, cards = app.stage, view.pile
    if not (view.rules.open_pile and cards):
        words = (
            "The pile is empty."
            if view.rules.open_pile
            else "The house rules allow no look through the pile."
        )
        return app.router.replace(app.routes.NOTICE, "Discard pile", words)
    stage.begin(f"Discard pile: {len(cards)}", "▶ Card memory\tⒷ Back")
    pack, under = Pack(stage), stage.font.height + stage.px(2) + 1
    room = stage.bottom - stage.top - stage.font.height - stage.px(3)
    # Any more large cards than these would be slow to draw, or leave no room for the arrows.
    across, down = max(stage.inner // 30, 10), room // (pack.height + under)
    rows = max(-(-len(cards) // across), min(-(-len(cards) // 5), down) * stage.upright)
    if rows > down:
        pack, rows = Pack(stage, True), -(-len(cards) // 11)
    each = -(-len(cards) // rows)
    pitch = pack.spacing(stage.inner, each)
    x, seats = (stage.width - (each - 1) * pitch - pack.width) // 2, throwers(view)
    y = stage.top + stage.px(2) + (room - rows * (pack.height + under)) // 2
    y = Text(stage, "Oldest first. ▲ theirs, ▼ yours", stage.width // 2, y, PALE, align=CENTRE).bottom
    for first in range(0, len(cards), each):
        y += stage.px(3)
        fan = Fan(stage, pack, each, x, y, pitch)
        fan.show(cards[first : first + each])
        y += pack.height + 1
        for place, seat in enumerate(seats[first : first + each]):
            if seat >= 0:
                middle = fan.at(place)[0] + min(pitch, pack.width) // 2 + 1
                Text(
                    stage,
                    "▼" if seat == view.seat else "▲",
                    middle,
                    y,
                    PALE if seat == view.seat else GOLD,
                    align=CENTRE,
                )
        y += stage.font.height - stage.px(1)
    while True:
        key = yield KEY
        if key == "right":
            return app.router.replace(app.routes.CARD_MEMORY, view)
        if key in ("a", "b", "menu", "up"):
            return None
