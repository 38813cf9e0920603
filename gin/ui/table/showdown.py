"""The end of a hand: both hands turned up, the lay-offs, and the sum."""

from __future__ import annotations

from gin.engine.rules import GIN, KNOCKED, UNDERCUT
from gin.play.game import hands_scored
from gin.ui.draw.art import PORTRAITS
from gin.ui.draw.cards import BACK, NOTHING, Fan, Pack
from gin.ui.draw.colours import GOLD, NIGHT, PALE, WHITE
from gin.ui.draw.confetti import fountain
from gin.ui.draw.heading import Heading
from gin.ui.draw.items import Item
from gin.ui.draw.motion import SLIDING, THROWN, close_up, fly
from gin.ui.draw.portrait import GLUM, PLEASED, Portrait
from gin.ui.draw.text import Text
from gin.ui.table.chatter import LOSS, WIN, remark
from gin.ui.table.laid_open import LaidOpen
from gin.ui.table.sorting import by_rank, in_order
from gin.words import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.hand import Hand
    from gin.engine.outcome import Outcome
    from gin.ui.app import App
    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Task

# For each ending in gin.engine.rules: its banner, the banner's colour and its tune.
_ENDINGS = (
    ("Knock", 0x203C80, b"\x43\x06\x00\x04\x43\x06\x48\x10"),
    ("Undercut!", 0x682080, b"\x51\x06\x4d\x06\x4a\x06\x45\x06\x00\x06\x51\x14"),
    ("Gin!", 0xB01828, b"\x48\x08\x4c\x08\x4f\x08\x54\x10\x4f\x08\x54\x18"),
    ("Big gin!", 0xB01828, b"\x48\x06\x4c\x06\x4f\x06\x54\x06\x58\x06\x5b\x0c\x58\x06\x60\x1c"),
    ("No score", NIGHT, b"\x43\x0c\x00\x04\x43\x0c\x3e\x14"),
)


class Row:
    """One hand under its caption. With a `step`, it lies in two rows that are so far apart."""

    def __init__(self, stage: Stage, y: int, places: int, step: int) -> None:
        pack = Pack(stage)
        self.caption = Text(stage, "", stage.margin, y, WHITE, stage.inner)
        y = self.caption.bottom + stage.px(2) * stage.upright
        if stage.finger and step:
            self.fan: Fan = LaidOpen(stage, pack, places, y, step)
        else:
            if (places - 1) * (pack.pitch - 1) + pack.width > stage.width:
                pack = Pack(stage, True)
            self.fan = Fan.across(stage, pack, places, y)
        self.fan.colour = 0x2878F0  # Of the band on a card that was laid off.


class Showdown:
    """The seat that ended the hand is on top. `names` and `levels` are in that order."""

    def __init__(self, app: App, hand: Hand, outcome: Outcome, names: list[str], levels: list[int]) -> None:
        self._app, self._hand, self._outcome, self._names = app, hand, outcome, names
        stage = app.stage
        self._robot = 0 if levels[0] >= 0 else 1  # Whose portrait shows: a robot's, if there is one.
        px, font, card = stage.px, stage.font, Pack(stage).height
        foot = stage.bottom - stage.art.size(PORTRAITS)[1]
        Item(stage, 0, foot, stage.width, stage.bottom - foot, stage.look.shade)
        self._face = face = Portrait(stage, levels[self._robot], stage.margin, foot)
        laid = outcome.showdown.laid_off if outcome.showdown else []
        places = len(in_order(hand.view.held)[0]) + len(laid)
        height, step = font.height + card + px(3), 0  # Of a hand.
        spare = face.top - stage.top - 2 * height
        if stage.finger and stage.finger.tip and spare > 2 * (card + px(8)):
            step = card + px(5)
            height, spare = height + step, spare - 2 * step
        # Where there is room, the banner stays between the hands.
        banner = px(28) * (spare > px(40))
        gap = (spare - banner) // (4 if banner else 3)
        y, lower = stage.top + gap + stage.art.large, face.top - gap - height + 1
        self._rows = Row(stage, y, places, step), Row(stage, lower, 10, step)
        self._lasting = banner > 0
        self._middle = (y + height + lower) // 2 - px(14)
        if min(levels) < 0:
            stage.hand = self._rows[levels.index(-1)].fan
        x, y = face.right + stage.px(2), (face.top + face.bottom) // 2 - stage.font.height + 1
        self._sum = Text(stage, "", x, y, GOLD, stage.width - x)
        self._words = Text(stage, "", x, y + stage.font.height + 2 * stage.art.large, PALE, stage.width - x)

    def play(self) -> Task[None]:
        """With animations skipped, it shows the end at once."""
        outcome, names, title = self._outcome, self._names, self._app.stage.title
        showdown = outcome.showdown
        if not showdown:
            title.write("A drawn hand")
            for row, name, view in zip(
                self._rows, names, (self._hand.view, self._hand.views[1 - outcome.last_seat])
            ):
                row.caption.write(name)
                row.fan.show(*in_order(view.held))
            self._sum.write(("100 turns" if outcome.out_of_turns else "Stock ran out") + ": no score")
            yield from self._announce(outcome.ending)
            return
        title.write("Showdown")
        for row, name in zip(self._rows, names):
            row.caption.write(name)
            row.fan.show([BACK] * 10)
        yield from self._announce(outcome.ending if outcome.ending >= GIN else KNOCKED)
        laid, (own, _) = showdown.laid_off, showdown.deadwood
        yield from self._turn_up(self._rows[0], showdown.melds[0], showdown.loose[0])
        self._rows[0].caption.write(names[0] + (" knocked" if own else " went gin") + f"\tDeadwood {own}")
        yield from self._turn_up(self._rows[1], showdown.melds[1], showdown.loose[1] + laid)
        for done in range(len(laid) + 1):
            self._tell_lay_offs(laid[:done])
            if self._app.input.animating:
                yield from self._app.input.beat()
            if done < len(laid):
                yield from self._lay_off(done)
        if outcome.ending == UNDERCUT:
            yield from self._announce(UNDERCUT)
        yield from self._count_up()

    def _tell_lay_offs(self, laid: list[int]) -> None:
        """By name if they fit, and else by number. A bare number would be taken for points."""
        stage, name = self._app.stage, self._names[1]
        count, many = f"\tDeadwood {self._outcome.defenders_count(len(laid))}", f"{len(laid)} cards"
        words = name + " laid off " * bool(laid) + " ".join(map(spelled, laid))
        for shorter in (f"{name} laid off {many}", "Laid off " + many):
            if stage.font.width(words + count.replace("\t", " ")) > stage.inner:
                words = shorter
        self._rows[1].caption.write(words + count)

    def _announce(self, ending: int) -> Task[None]:
        app, stage = self._app, self._app.stage
        words, colour, tune = _ENDINGS[ending]
        if not app.input.skipping:
            app.sound(tune)
        banner = Heading(stage, words, 0, self._middle, stage.width, colour)
        if app.input.animating:
            yield from app.input.frame(max(450 * app.input.speed, 10 * sum(list(tune)[1::2])))
        if not self._lasting or ending != self._outcome.ending:
            banner.remove()

    def _turn_up(self, row: Row, melds: list[list[int]], loose: list[int]) -> Task[None]:
        keys = self._app.input
        order = [card for meld in melds for card in meld] + sorted(loose, key=by_rank)
        for count in range(1, len(order)):
            if keys.animating:
                self._app.sound(SLIDING)
                row.fan.show(order[:count] + [BACK] * (len(order) - count))
                yield from keys.beat(35)
        yield from close_up(keys, row.fan, order, melds)

    def _lay_off(self, done: int) -> Task[None]:
        """The knocker's meld opens, the card flies into it, and the defender's hand closes up."""
        showdown, keys = self._outcome.showdown, self._app.input
        assert showdown
        laid, knocker, defender = showdown.laid_off, self._rows[0].fan, self._rows[1].fan
        card = laid[done]
        melds = [
            [other for other in meld if other not in laid[done + 1 :]] for meld in self._outcome.grown_melds()
        ]
        order = [other for meld in melds for other in meld] + sorted(showdown.loose[0], key=by_rank)
        yield from close_up(keys, knocker, [NOTHING if other == card else other for other in order], melds)
        start, kept = (
            defender.at(defender.cards.index(card)),
            [other for other in defender.cards if other != card],
        )
        defender.spread([NOTHING if other == card else other for other in defender.cards], defender.xs)
        if keys.animating:
            self._app.sound(THROWN)
        yield from fly(keys, defender, card, start, knocker.at(order.index(card)), 160)
        knocker.show(order, melds)
        knocker.mark(laid[: done + 1])
        yield from close_up(keys, defender, kept, showdown.melds[1])

    def _count_up(self) -> Task[None]:
        app, outcome, keys = self._app, self._outcome, self._app.input
        assert outcome.showdown
        won = int(outcome.winning_seat != outcome.last_seat)  # The winner's row.
        high, low = max(outcome.showdown.deadwood), min(outcome.showdown.deadwood)
        sums = str(high) if outcome.ending >= GIN else f"{high} - {low}"
        if outcome.bonus:
            sums += f" + {outcome.bonus}"
        if outcome.multiplier > 1:
            sums = f"({sums}) × {outcome.multiplier}"
        began, done = keys.now(), 0
        while done < 256:
            done = keys.progress(began, 300)
            if done < 256:
                self._sum.write(f"{self._names[won]}: +{outcome.points * done // 256}")
                app.sound(bytes((72 + done // 16, 2)))
                yield from keys.frame()
        self._sum.write(f"{self._names[won]}: {sums} = {outcome.points}")
        banner = _ENDINGS[outcome.ending][0] + (": " if outcome.ending == KNOCKED else " ")
        app.stage.title.write(f"{banner}{self._names[won]} won {outcome.points}")
        level = self._face.level
        self._face.show(level, PLEASED if won == self._robot else GLUM)
        if level >= 0 and not app.settings.quiet_robots:
            hand = hands_scored(app.director.game)
            self._words.write(remark(level, WIN if won == self._robot else LOSS, hand))
        if outcome.ending >= GIN and self._rows[0].fan is app.stage.hand and keys.animating:
            yield from fountain(app.stage, keys)
