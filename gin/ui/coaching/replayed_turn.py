"""One turn of a finished hand, with both hands and the pile face up, or else the graph of them all."""

from __future__ import annotations

from gin.engine.moves import BIG_GIN, KNOCK, PASS, TAKE
from gin.ui.coaching.graph import draw_graph
from gin.ui.draw.cards import Fan, Pack, Pointer
from gin.ui.draw.colours import GOLD, NIGHT, ORANGE, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, RIGHT, Text
from gin.ui.table.sorting import in_order
from gin.ui.table.two_rows import TwoRows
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
        for item in stage.items[stage.items.index(self._knob) + 1 :]:  # Either the cards or the graph.
            item.remove()
        stage.hand = None

    def _lay_out(self) -> None:
        self._clear()
        stage, seat = self._stage, self._review.seat
        font, px, left, right = stage.font, stage.px, stage.margin, stage.width - stage.margin
        minis, cards = Pack(stage, True), Pack(stage)
        spare = self.foot - stage.top - 3 * minis.height - font.height - px(10) - 6
        # The lower hand, the upper and the pile get large cards in turn. The last two then need a caption.
        growth = cards.height - minis.height + font.height
        large = min(max(spare + font.height, 0) // growth, 3)
        crowded = spare < 0  # The pile then lies beside the upper hand.
        spare += (minis.height - font.height) * crowded - max(large * growth - font.height, 0)
        step = 0
        if stage.finger and stage.finger.tip and spare > cards.height + px(24):
            step = cards.height + px(9)
        gap = (spare - step) // 5
        beside = (minis.height - font.height) // 2 + 1

        above = large > 1 or crowded
        y = stage.top + px(1) + gap + font.height * above
        upper = self._hand(1 - seat, cards if large > 1 else minis, y, -font.height if above else beside)
        pack, x = cards if large > 2 else minis, upper.right + px(4) if crowded else left
        if not crowded:
            y = upper.bottom + px(1) + gap + font.height * (large > 2)
        self._upcard = Fan(stage, pack, 1, right - pack.width, y)
        if large > 2 or crowded:
            Text(stage, "Pile\tUpcard", x, y - font.height, PALE, right - x)
            right = self._upcard.left
        else:
            right = Text(stage, "Upcard", self._upcard.left - px(2), y + beside, PALE, align=RIGHT).left
            x = Text(stage, "Pile", x, y + beside, PALE).right + px(2)
        self._room = (right - px(3) - x - pack.width) // pack.pitch + 1
        self._pile = Fan(stage, pack, self._room, x, y)

        y += pack.height + px(2) + gap + 2 * crowded
        Item(stage, 0, y - 1, stage.width, font.height + 1, NIGHT)
        self.line = Text(stage, "", left, y, GOLD, stage.inner, 1, CENTRE)
        y += font.height + px(5) + gap
        if stage.finger and step:
            own: Fan = TwoRows(stage, cards, y, step)
        else:
            own = Fan.across(stage, cards, 11, y) if large else self._hand(seat, minis, y, beside)
        self._fans = (upper, own) if self._review.seat else (own, upper)
        self._pointer, stage.hand = Pointer(stage), own

    def _hand(self, seat: int, pack: Pack, y: int, name_at: int) -> Fan:
        """Its owner's name lies `name_at` below its top: beside it, or if that is negative over it."""
        stage, beside = self._stage, name_at > 0
        x = stage.margin + stage.inner * beside
        Text(stage, self._names[seat], x, y + name_at, PALE, align=RIGHT * beside)
        if pack.height > stage.px(19):
            return Fan.across(stage, pack, 11, y)
        return Fan(stage, pack, 11, stage.margin, y, pack.spacing(stage.inner - 52, 11))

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
        words = self._names[seat] + (" passed {}", " drew {}", " took {}", " had eleven")[made.draw - PASS]
        words = words.format(spelled(made.card))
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
