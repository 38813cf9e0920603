"""A map of the deck: a square for each card, a key to their signs, a cursor, and words underneath."""

from __future__ import annotations

from gin.engine.cards import RANKS, name
from gin.ui.draw.art import GLYPHS
from gin.ui.draw.colours import NIGHT, ORANGE, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, SYMBOLS, Text, glyphs_of
from gin.ui.shell.input import KEY, way_of
from gin.ui.touch.target import POINT, Target
from gin.ui.widgets.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Task
    from gin.ui.shell.router import Cursor
    from handheld.canvas import Canvas

# The looks of a square, each with its sign and its colour.
PLAIN, TICKED, WARNED, DARK, STARRED, CROSSED, FAR = range(7)
_SIGNS = glyphs_of(" ✓! ★×▲")
_COLOURS = (WHITE, WHITE, 0xFFB0A0, 0x082818, 0xFFD23C, 0x6C9C84, 0x90C8FF)


class Squares(Item):
    """Some `columns` out of rows of thirteen, with bare ground between them for the cursor."""

    def __init__(
        self, stage: Stage, looks: Sequence[int], x: int, y: int, width: int, height: int, columns: int = 1
    ) -> None:
        super().__init__(stage, x, y, columns * width, (len(looks) + 12) // 13 * height)
        self._looks, self._width, self._height = looks, width, height

    def paint(self, canvas: Canvas) -> None:
        font, looks, gap = self.stage.font, self._looks, 1 + self.stage.art.large
        across, down = self._width, self._height
        for row in range(
            max(canvas.top - self.top, 0) // down,
            (min(canvas.bottom, self.bottom) - self.top - 1) // down + 1,
        ):
            for column in range(
                max(canvas.left - self.left, 0) // across,
                (min(canvas.right, self.right) - self.left - 1) // across + 1,
            ):
                x, y, look = self.left + column * across, self.top + row * down, looks[13 * row + column]
                canvas.fill(x, y, x + across - gap, y + down - gap, _COLOURS[look])
                sign = _SIGNS[look]
                x += (across - gap - font.widths[sign]) // 2 + 1
                self.stage.art.paint(GLYPHS + sign - 32, x, y + (down - font.height + 1) // 2, NIGHT)


class Ring(Item):
    """The cursor, which lies in the gaps round a square."""

    chosen = -1

    def paint(self, canvas: Canvas) -> None:
        gap = 1 + self.stage.art.large
        for x in (self.left, self.right - gap):
            canvas.fill(x, self.top, x + gap, self.bottom, self.colour)
        for y in (self.top, self.bottom - gap):
            canvas.fill(self.left, y, self.right, y + gap, self.colour)


class DeckMap:
    """`looks` has one for each card. `key` has rows of (a look, its meaning). If `marking`, a tap is an A."""

    def __init__(
        self, stage: Stage, looks: bytearray, key: Sequence[Sequence[tuple[int, str]]], marking: bool = True
    ) -> None:
        self._stage, self._looks, self._marking, stage.ground = stage, looks, marking, stage.look.page
        font, gap = stage.font, 1 + stage.art.large
        # An upright screen has the low ranks over the high ones, so that the squares can be wide.
        across, bands = (7, 2) if stage.upright else (13, 1)
        key_size, head = stage.px(11), font.pitch + stage.px(3)
        room = stage.bottom - stage.top - 2 * font.pitch - stage.px(3) - len(key) * key_size
        width = (stage.inner - stage.px(6)) // across
        height = min((room // bands - head) // 4, 2 * width)
        x, y, step = stage.width - stage.margin - across * width + 1, stage.top + head, 4 * height + head
        self._grid = x - gap, y - gap, width, height, across, step
        letter, ranks = font.width("K"), list(RANKS)
        for band in range(bands):
            first, top = band * across, y + band * step
            names = ranks[first : first + across]
            Squares(stage, memoryview(looks)[first:], x, top, width, height, len(names))
            line, left = "\t".join(names).replace("T", "10"), x + (width - letter) // 2
            Text(stage, line, left, top - font.height - gap, WHITE, (len(names) - 1) * width + letter)
            for suit in range(4):
                middle = top + suit * height + (height - font.height + 1) // 2
                Text(stage, SYMBOLS[suit], x // 2, middle, align=CENTRE)
        top += 4 * height + stage.px(2)
        for row in key:
            for (look, meaning), percent in zip(row, (0, 31, 56, 76) if row[2:] else (0, 50)):
                left = stage.margin + stage.inner * percent // 100
                Squares(stage, (look,), left, top, key_size, key_size)
                Text(stage, meaning, left + key_size + 1, top + (key_size - font.height) // 2, PALE)
            top += key_size
        self.words = Panel(stage, stage.bottom - 2 * font.pitch - stage.px(1), stage.bottom + 1, 2).words
        self._ring = Ring(stage, x, y, width + gap, height + gap, ORANGE)
        if stage.finger:
            for card in range(52):
                left, top = self._corner(card)
                stage.finger.lasting.append(
                    Target(name(card), POINT, (left, top, left + width, top + height), card)
                )

    def show(self, looks: bytearray) -> None:
        _, _, width, height, _, _ = self._grid
        for card in range(52):
            if looks[card] != self._looks[card]:
                self._looks[card], (left, top) = looks[card], self._corner(card)
                self._stage.touch(left, top, left + width, top + height)

    def choose(self, cursor: Cursor, describe: Callable[[int], str]) -> Task[str]:
        """Follows the arrows over the cards. Returns any other key, with the menu button as "b"."""
        while True:
            card = self._ring.chosen = cursor.spot = max(cursor.spot, 0)
            self._ring.move_to(*self._corner(card))
            if self._stage.finger:
                self._stage.finger.offer([], "Ⓐ◀▶▲▼", cursor)
            # The cursor goes first, and the slower words follow once it rests.
            key = (yield 60) if self.words.text else ""
            if not key:
                self.words.wrap(describe(card))
                key = yield KEY
            if self._stage.finger and key == POINT:
                if self._marking:
                    return "a"
            elif key in ("left", "right"):
                cursor.spot = card - card % 13 + (card + way_of(key)) % 13
            elif key in ("up", "down"):
                cursor.spot = (card + 13 * way_of(key)) % 52
            else:
                return "b" if key == "menu" else key

    def _corner(self, card: int) -> tuple[int, int]:
        x, y, width, height, across, step = self._grid
        band, column = divmod(card % 13, across)
        return x + column * width, y + band * step + card // 13 * height
