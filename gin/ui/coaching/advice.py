"""The coach's words on a move, laid over the table so that the cards they name stay in sight."""

from __future__ import annotations

from gin.coach.hint import advise
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, OFFER, PASS, STOCK, TAKE
from gin.ui.coaching.card_line import fitted
from gin.ui.draw.colours import ORANGE
from gin.ui.shell.input import KEY, way_of
from gin.ui.touch.table import offer_advice
from gin.ui.touch.target import POINT
from gin.ui.widgets.panel import Panel
from gin.words import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.ui.app import App
    from gin.ui.shell.input import Task
    from gin.ui.table.table import Table


class Advice:
    def __init__(self, app: App, table: Table) -> None:
        self._app, self.table = app, table
        # Only a throw is weighed against their pick-ups, and only a draw needs the upcard in sight.
        middle = table.view.phase == DISCARD and any(table.view.their_picks)
        rail = table.rival.bottom
        self._panel = Panel(app.stage, rail, table.message.top) if middle else table.panel()

    def show(self, move: int, words: str) -> None:
        """Points at the move, and marks the other cards named. What follows a bar goes above the hand."""
        table, here, stage = self.table, self._app.router.here, self._app.stage
        here.spot = table.spot_of(move, here.spot)
        table.point(here.spot)
        hand, theirs = table.hand, table.rival.cards
        named = [card for card in hand.cards + theirs.cards if card < 52 and spelled(card) in words]
        hand.mark(())
        hand.colour = 0x2878F0
        hand.mark([card for card in named if move >= PASS or card != move % KNOCK])
        theirs.show(theirs.cards, [[card] for card in named])
        words, _, line = words.partition("|")
        self._panel.words.wrap(words)
        table.message.write(fitted(stage, line))

    def remove(self) -> None:
        self._panel.remove()
        self.table.hand.mark(())
        self.table.hand.colour = ORANGE
        self.table.show()

    def browse(
        self, style: Sequence[int], move: int, words: str, verb: str, last: str
    ) -> Task[tuple[str, int]]:
        """Goes over the moves from this one, until a key that does not. Returns it, and the move shown."""
        app, view, told = self._app, self.table.view, {move: words}
        fresh = True
        while True:
            self.show(move, told.get(move, "..."))
            other = move ^ KNOCK if move < PASS and not view.refusal(move ^ KNOCK) else move
            turn = "◀▶ Why not?" if other == move else "◀▶  ▲ Knock" if other > move else "◀▶  ▲ Throw"
            app.stage.legend.write(f"Ⓐ {verb}\t{turn}\t{last}")
            if app.stage.finger:
                offer_advice(self.table, app.router.here.spot, verb == "Play")
            key = "" if move in told else (yield from self._price(style, move, told))
            if not key:
                self.show(move, told[move])
                if fresh:
                    yield from app.input.present()
                key = yield KEY
            fresh = False
            if key in ("left", "right"):
                move = self._beside(move, way_of(key))
            elif key in ("up", "down"):
                move = other
            elif app.stage.finger and key == POINT:
                if app.router.here.spot != self.table.spot_of(move, -1):
                    app.router.here.spot -= 1  # So the next legal move along is the one that was touched.
                    move = self._beside(move, 1)
            else:
                return key, move

    def _price(self, style: Sequence[int], move: int, told: dict[int, str]) -> Task[str]:
        """Adds the words on a move, unless a key comes first. The cursor may be only passing by."""
        app = self._app
        key, app.input.pending = app.input.pending, ""
        key = key or (yield 150)
        work = advise(self.table.view, style, move, 0)
        try:
            while not key:
                next(work)
                key = yield 0
        except StopIteration as done:
            told[move] = done.value[2]
        work.close()
        return key

    def _beside(self, move: int, way: int) -> int:
        """The next legal move along the hand, or the other draw."""
        table, view = self.table, self.table.view
        if view.phase != DISCARD:
            other = TAKE if move != TAKE else PASS if view.phase == OFFER else STOCK
            return move if view.refusal(other) else other
        for step in range(1, 12):
            card = table.order[(self._app.router.here.spot + way * step) % 11]
            for other in (card, KNOCK + card):
                if not view.refusal(other):
                    return other
        return BIG_GIN
