"""One turn of a finished hand, with both hands face up and the coach's verdict."""

from __future__ import annotations

from gin.coach.words import about, say
from gin.engine.layout import after_discard
from gin.engine.moves import BIG_GIN, KNOCK, PASS, STOCK, TAKE
from gin.ui.draw.cards import Fan, Pack, Pointer
from gin.ui.draw.colours import GOLD, ORANGE, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, RIGHT, Text, spelled
from gin.ui.table.sorting import in_order
from gin.ui.widgets.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.coach.review import Mark, Review
    from gin.ui.draw.stage import Stage


class ReplayedTurn:
    """The lower hand is a person's where there is one. Under it, a line shows the turns and their marks."""

    def __init__(self, stage: Stage, review: Review, names: list[str]) -> None:
        self._stage, self._review, self._names = stage, review, names
        font, minis, cards, px = stage.font, Pack(stage, True), Pack(stage), stage.px
        foot = stage.bottom - 3 * font.pitch - px(2) + 1
        spare = foot - stage.top - minis.height - cards.height - font.height - px(16)
        lower = 0 if review.judged[0] else 1
        y = stage.top + px(1) + spare // 6
        upper = Fan(stage, minis, 11, stage.margin, y, minis.width + (stage.width > 160))
        Text(stage, names[1 - lower], stage.width - stage.margin, y + px(6), PALE, align=RIGHT)
        y += minis.height + px(3) + spare // 4
        self._line = Text(stage, "", stage.margin, y, GOLD, stage.inner, 1, CENTRE)
        own = stage.hand = Fan.across(stage, cards, 11, y + font.height + px(4) + spare // 4)
        self._fans = (upper, own) if lower else (own, upper)
        self._pointer = Pointer(stage)
        self.words = Panel(stage, foot, stage.bottom + 1).words
        self._progress = Item(stage, 0, foot - 1, 1, 1, GOLD)
        self._ticks = [Item(stage, 0, foot - px(3), px(3), px(3), ORANGE) for _ in range(3)]
        self._knob = Item(stage, 0, foot - px(2), px(7), px(2), WHITE)
        self._shown = -1

    def show(self, turn: int) -> None:
        """The turn after the last is the summary."""
        review, stage, knob = self._review, self._stage, self._knob
        mark = review.mark_at(turn)
        if turn != self._shown:
            self._shown = turn
            self._show_cards(turn)
        if mark and mark.better < PASS:
            fan = self._fans[review.turn(turn)[0]]
            self._pointer.point(fan, fan.cards.index(mark.better % KNOCK))
        else:
            self._pointer.hide()
        width = stage.width - knob.right + knob.left
        knob.move_to(width * turn // review.count, knob.top)
        self._progress.move_to(0, self._progress.top, max(stage.width * review.done // review.count, 1))
        for place, tick in enumerate(self._ticks):
            tick.hide(place >= len(review.marks))
            if not tick.hidden:
                tick.move_to(width * review.marks[place].turn // review.count + stage.px(2), tick.top)

    def comment(self, turn: int, following: bool) -> str:
        review = self._review
        mark = review.mark_at(turn)
        if review.done < review.count and (following or turn == review.count):
            words = say("review", "working")
        elif turn == review.count:
            key = "marked" if review.marks else "clean" if review.decisions else "idle"
            words = say("review", key, review.sound, review.decisions, len(review.marks))
        elif mark:
            words = say(
                "review", "mark", say("review", f"fault{mark.fault}"), about(mark.cost), self._better(mark)
            )
        else:
            words = say("review", review.verdict(turn))
        return words

    def _show_cards(self, turn: int) -> None:
        review, stage = self._review, self._stage
        for fan, held in zip(self._fans, review.held(turn)):
            fan.lift(-1)
            fan.show(*in_order(held))
        if turn == review.count:
            stage.title.write("Review")
            self._line.write("How the hands ended")
            return
        seat, how, card, move, stock = review.turn(turn)
        stage.title.write(f"Turn {turn + 1} of {review.count} · stock {stock}")
        words = self._names[seat] + (" passed ", " drew ", " took ")[how - PASS] + spelled(card)
        if move < PASS:
            words += (", threw " if move < KNOCK else ", knocked: ") + spelled(move % KNOCK)
            self._fans[seat].lift(self._fans[seat].cards.index(move % KNOCK))
        self._line.write(words + (": big gin" if move == BIG_GIN else ""))

    def _better(self, mark: Mark) -> str:
        review, move = self._review, mark.better
        if move >= PASS:
            return say("review", {PASS: "pass", STOCK: "stock", TAKE: "take", BIG_GIN: "big_gin"}[move])
        if move + KNOCK == review.moves[mark.move]:
            return say("review", "play_on")
        left = after_discard(review.held(mark.turn)[review.turn(mark.turn)[0]], move % KNOCK)
        return say("review", "throw" if move < KNOCK else "knock" if left else "gin", [move % KNOCK])
