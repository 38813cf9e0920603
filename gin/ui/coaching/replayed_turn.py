"""One turn of a finished hand, with both hands and the pile face up, or else the graph of them all."""

from __future__ import annotations

from gin.engine.moves import BIG_GIN, KNOCK, PASS, TAKE
from gin.ui.coaching.graph import draw_graph
from gin.ui.draw.cards import Fan, Pack, Pointer
from gin.ui.draw.colours import GOLD, ORANGE, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, RIGHT, Text
from gin.ui.table.sorting import in_order
from gin.ui.widgets.panel import Panel
from gin.words import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.coach.review import Review
    from gin.ui.draw.stage import Stage


class ReplayedTurn:
    """The lower hand is a person's where there is one. A line at `foot` shows the turns and their marks."""

    def __init__(self, stage: Stage, review: Review, names: list[str], result: int) -> None:
        self._stage, self._review, self._names, self._result = stage, review, names, result
        px = stage.px
        self.foot = foot = stage.bottom - 3 * stage.font.pitch - px(2) + 1
        self.words = Panel(stage, foot, stage.bottom + 1).words
        self._progress = Item(stage, 0, foot - 1, 1, 1, GOLD)
        self._ticks = [Item(stage, 0, foot - px(2), px(3), px(2), ORANGE) for _ in range(3)]
        self._knob = Item(stage, 0, foot - px(1), px(7), px(1) + 1, WHITE)
        self._first = len(stage.items)  # Those from here on are either the cards or the graph.
        self._shown = -1

    def show(self, turn: int) -> None:
        """The turn after the last is the summary, which has its graph once every turn is graded."""
        review, stage, knob = self._review, self._stage, self._knob
        if turn == review.count:
            stage.title.write("◀ The whole hand ▶")
            self._clear()
            if review.done == review.count:
                draw_graph(stage, review.course(), self._result, self.foot - stage.px(2))
        else:
            if not 0 <= self._shown < review.count:
                self._lay_out()
            self._show_cards(turn)
        self._shown = turn
        width = stage.width - knob.right + knob.left
        knob.move_to(width * turn // review.count, knob.top)
        self._progress.move_to(0, self._progress.top, max(stage.width * review.done // review.count, 1))
        for place, tick in enumerate(self._ticks):
            tick.hide(place >= len(review.marks))
            if not tick.hidden:
                tick.move_to(width * review.marks[place].turn // review.count + stage.px(2), tick.top)

    def _clear(self) -> None:
        stage = self._stage
        for item in stage.items[self._first :]:
            item.remove()
        stage.hand = None

    def _lay_out(self) -> None:
        self._clear()
        stage, minis = self._stage, Pack(self._stage, True)
        font, px, margin = stage.font, stage.px, stage.margin
        # A small screen has room for the pile only if the player's own cards are small too.
        cards, pitch = Pack(stage) if stage.art.large else minis, minis.width + (stage.width > 160)
        spare = self.foot - stage.top - 2 * minis.height - cards.height - font.height - px(12)
        y, down = stage.top + px(1) + spare // 6, (minis.height - font.height) // 2 + 1
        upper = Fan(stage, minis, 11, margin, y, pitch)
        Text(stage, self._names[1 - self._review.seat], stage.width - margin, y + down, PALE, align=RIGHT)
        y += minis.height + px(4) + spare // 4
        self._upcard = Fan(stage, minis, 1, stage.width - margin - minis.width, y)
        right = Text(stage, "Upcard", self._upcard.left - px(2), y + down, PALE, align=RIGHT).left
        x = Text(stage, "Pile", margin, y + down, PALE).right + px(2)
        self._room = (right - px(3) - x - minis.width) // minis.pitch + 1
        self._pile = Fan(stage, minis, self._room, x, y)
        y += minis.height + px(1) - 1 + spare // 4
        self.line = Text(stage, "", margin, y, GOLD, stage.inner, 1, CENTRE)
        y += font.height + px(3) + 1 + spare // 4
        own = Fan(stage, minis, 11, margin, y, pitch) if cards is minis else Fan.across(stage, cards, 11, y)
        if cards is minis:
            Text(stage, self._names[self._review.seat], stage.width - margin, y + down, PALE, align=RIGHT)
        self._fans = (upper, own) if self._review.seat else (own, upper)
        self._pointer, stage.hand = Pointer(stage), own

    def _show_cards(self, turn: int) -> None:
        review = self._review
        made = review.turn(turn)
        seat, move = made.seat, made.move
        fan, pile, mark = self._fans[seat], review.pile(turn), review.mark_at(turn)
        if turn != self._shown:
            for other, held in zip(self._fans, review.held(turn)):
                other.lift(-1)
                other.show(*in_order(held))
            self._pile.show(pile[:-1][-self._room :])
            self._upcard.show(pile[-1:])
        self._stage.title.write(f"◀ Turn {turn + 1} of {review.count} ▶ stock {made.stock}")
        words = self._names[seat] + (" passed ", " drew ", " took ")[made.draw - PASS] + spelled(made.card)
        if move < PASS:
            words += (", threw " if move < KNOCK else ", knocked: ") + spelled(move % KNOCK)
            fan.lift(fan.cards.index(move % KNOCK))
        self.line.write(words + (": big gin" if move == BIG_GIN else ""))
        if mark and mark.better < PASS:
            self._pointer.point(fan, fan.cards.index(mark.better % KNOCK))
        elif mark and mark.better == TAKE:
            self._pointer.point(self._upcard, 0)
        else:
            self._pointer.hide()
