"""The table, drawn from one seat's view."""

from __future__ import annotations

from gin.engine.melds import after_discard, deadwood
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, PASS, TAKE
from gin.loader import load
from gin.ui.draw.cards import BACK, OUTLINE, Fan, Pack, Pointer
from gin.ui.draw.colours import GOLD, NIGHT, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, Text
from gin.ui.table.public_moves import last_move
from gin.ui.table.recent_discards import RecentDiscards
from gin.ui.table.rival import Rival
from gin.ui.table.sorting import in_order
from gin.ui.table.two_rows import TwoRows
from gin.ui.table.zoom import Zoom
from gin.ui.widgets.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gin.engine.view import View
    from gin.options.settings import Settings
    from gin.ui.draw.stage import Stage


class Table:
    """A spot is a place in `order` when discarding; otherwise 0 is the stock and 1 the pile."""

    def __init__(self, stage: Stage, settings: Settings, view: View, name: str, level: int) -> None:
        """`name` and `level` are the other player's. Call `show` to put the cards out."""
        self.stage, self._settings, self.view = stage, settings, view
        self.own_order = b""  # If the player has arranged the cards by hand.
        self.order: list[int] = []
        if stage.finger:
            self.keep_order: Callable[[list[int]], None] | None = None  # Where dragging may arrange them.
        self.rival = Rival(stage, name, level, not settings.quiet_robots)
        pack, font, px = Pack(stage), stage.font, stage.px
        spare = stage.bottom - self.rival.bottom - 2 * pack.height - font.height - px(12)
        step = stage.upright and min(spare - px(3), pack.height + px(11))  # To the hand's second row.
        spare -= step
        y = self.rival.bottom + px(5) - 1 + spare * 2 // 5

        info = font.width("Knock at 10 ×2")
        x = (stage.width - 2 * pack.width - px(10) - info) // 2
        self._zoom = self.recent = None
        pile_known = view.rules.open_pile and not view.entered
        side = max(stage.width - 350, 0) // 2  # On a very wide table, all this keeps to the middle.
        if settings.large_card:
            x, self._zoom = stage.margin, load(Zoom, beside=True)(stage, pack, y)
        elif stage.width >= 228 + 2 * pack.width and stage.art.large and pile_known:
            x = px(6) + side
            self.recent = load(RecentDiscards, beside=True)(stage, x + px(7) + 2 * pack.width, y, pack.height)
        # The edges of the cards under the top one.
        Item(stage, x + pack.width - 1, y + 1, 2, pack.height, stage.look.edge)
        Item(stage, x + 1, y + pack.height, pack.width, 1, stage.look.edge)
        self.stock = Fan(stage, pack, 1, x, y)
        self.stock.show((BACK,))
        middle = y + (pack.height - font.height) // 2 + 1
        Item(stage, x + px(5), middle - px(2), pack.width - px(5) * 2, font.height + px(2), NIGHT)
        self._count = Text(stage, "", x + 1, middle, WHITE, pack.width - 1, 1, CENTRE)
        self.pile = Fan(stage, pack, 1, x + pack.width + px(4), y)

        x = (
            stage.width - stage.margin - info - side
            if self.recent
            else self.pile.right + px(4 if self._zoom else 6)
        )
        limit = f"Knock at {view.knock_limit}" if view.knock_limit else "Gin only"
        Text(stage, "Deadwood", x, middle - font.pitch, PALE)
        Text(
            stage,
            limit + (" ×2" if view.rules.multiplier(view.upcard) > 1 else ""),
            x,
            middle + font.pitch,
            PALE,
        )
        self._deadwood = Text(stage, "", x, middle, GOLD, font.width("100 → 88 ★"))

        y += pack.height + px(2) - 1 + spare // 4
        self.message = Text(stage, "", stage.margin, y, WHITE, stage.inner, 1, CENTRE)
        y = stage.bottom - pack.height - px(3) - max(spare, 0) // 20 - step
        self.hand = stage.hand = (
            load(TwoRows, beside=True)(stage, pack, y, step) if step else Fan.across(stage, pack, 11, y)
        )
        self.pointer = Pointer(stage)

    def sorted_hand(self) -> tuple[list[int], list[list[int]]]:
        self.order, melds = in_order(self.view.held, self._settings.sort, self.own_order)
        return self.order, melds

    def show(self) -> None:
        view = self.view
        order, melds = self.sorted_hand()
        self.hand.show(order, melds)
        self.hand.mark((view.drawn,))
        self.rival.show(view)
        self.show_piles()
        self._deadwood_now = str(deadwood(*view.held))
        self._deadwood.write(self._deadwood_now)
        self.tell()

    def show_piles(self, covered: int = 0) -> None:
        """Without the pile's top `covered` cards, which are still on their way."""
        view = self.view
        top = len(view.pile) - 1 - covered
        self.pile.show((view.pile[top] if top >= 0 else OUTLINE,))
        self._count.write(str(view.stock))
        if self.recent:
            self.recent.show(view, top)

    def tell(self, words: str = "") -> None:
        """Says something in the middle of the table, or else the other player's last move."""
        self.message.write(words or last_move(self.view, self.rival.name))

    def spot_of(self, move: int, otherwise: int) -> int:
        """Where the cursor has to be to make a move."""
        if move == BIG_GIN:
            return otherwise
        return self.order.index(move % KNOCK) if move < PASS else int(move == TAKE)

    def point(self, spot: int) -> None:
        view = self.view
        if view.phase == DISCARD:
            card = self.order[spot]
            self.pointer.point(self.hand, spot)
            left = after_discard(view.held, card)
            after = f" → {left}" + (" ★" if left <= view.knock_limit else "")
            self._deadwood.write(self._deadwood_now + ("" if card == view.taken else after))
        else:
            card = view.pile[-1] if spot else -1
            self.pointer.point(self.pile if spot else self.stock, 0)
        if self._zoom:
            self._zoom.show(card)

    def panel(self, middle: bool = False) -> Panel:
        """Covers all that is above the stock and the pile, or else those and the message under them."""
        if middle:
            return Panel(self.stage, self.rival.bottom, self.message.bottom - 1)
        return Panel(self.stage, 0, self.rival.bottom - 1)
