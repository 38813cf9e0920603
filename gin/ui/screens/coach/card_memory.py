"""Card memory: where every card is, as far as the player can know."""

from __future__ import annotations

from gin.coach.card_memory import deck_map, describe
from gin.coach.words import say
from gin.engine.cards import RANKS, cards_in, name
from gin.ui.draw.art import GLYPHS
from gin.ui.draw.colours import NIGHT, ORANGE, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, SYMBOLS, Text, glyphs_of
from gin.ui.shell.input import KEY, way_of
from gin.ui.touch.target import POINT, Target
from gin.ui.widgets.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.engine.view import View
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage
    from handheld.canvas import Canvas

# For each state of gin.coach.card_memory, a sign and a colour.
_SIGNS = glyphs_of(" ✓! ★×▲")
_COLOURS = (WHITE, WHITE, 0xFFB0A0, 0x082818, 0xFFD23C, 0x6C9C84, 0x90C8FF)


class DeckMap(Item):
    """Some `columns` out of rows of thirteen squares, with bare ground between them for the cursor."""

    def __init__(
        self, stage: Stage, states: Sequence[int], x: int, y: int, width: int, height: int, columns: int = 1
    ) -> None:
        super().__init__(stage, x, y, columns * width, (len(states) + 12) // 13 * height)
        self._states, self._width, self._height = states, width, height
        self.gap = 1 + stage.art.large

    def paint(self, canvas: Canvas) -> None:
        font, states = self.stage.font, self._states
        across, down = self._width, self._height
        for row in range(
            max(canvas.top - self.top, 0) // down,
            (min(canvas.bottom, self.bottom) - self.top - 1) // down + 1,
        ):
            for column in range(
                max(canvas.left - self.left, 0) // across,
                (min(canvas.right, self.right) - self.left - 1) // across + 1,
            ):
                x, y, state = self.left + column * across, self.top + row * down, states[13 * row + column]
                canvas.fill(x, y, x + across - self.gap, y + down - self.gap, _COLOURS[state])
                sign = _SIGNS[state]
                x += (across - self.gap - font.widths[sign]) // 2 + 1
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


def memory(app: App, view: View) -> Screen:
    if not view.rules.open_pile:
        return app.router.replace(app.routes.NOTICE, "Card memory", say("memory", "closed"))
    stage, here = app.stage, app.router.here
    stage.begin("Card memory", "◀▶▲▼ Look\tⒷ Back")
    stage.ground = stage.look.page
    font, states = stage.font, deck_map(view)
    # An upright screen has the low ranks over the high ones, so that the squares can be wide.
    across, bands = (7, 2) if stage.upright else (13, 1)
    key_size, head = stage.px(11), font.pitch + stage.px(3)
    room = stage.bottom - stage.top - 2 * font.pitch - stage.px(3) - 2 * key_size
    width = (stage.inner - stage.px(6)) // across
    height = min((room // bands - head) // 4, 2 * width)
    x, y, step = stage.width - stage.margin - across * width + 1, stage.top + head, 4 * height + head
    letter, ranks = font.width("K"), list(RANKS)
    for band in range(bands):
        first, top = band * across, y + band * step
        names = ranks[first : first + across]
        deck = DeckMap(stage, states[first:], x, top, width, height, len(names))
        line, left = "\t".join(names).replace("T", "10"), x + (width - letter) // 2
        Text(stage, line, left, top - font.height - deck.gap, WHITE, (len(names) - 1) * width + letter)
        for suit in range(4):
            Text(
                stage,
                SYMBOLS[suit],
                x // 2,
                top + suit * height + (height - font.height + 1) // 2,
                align=CENTRE,
            )
    for state, meaning in enumerate(say("memory", "names").split(",")):
        row, column = divmod(state + (state > 2), 4)  # The hand's three states share the first row.
        left = stage.margin + stage.inner * (0, 31, 56, 76)[column] // 100
        top = deck.bottom + stage.px(2) + row * key_size
        DeckMap(stage, (state,), left, top, key_size, key_size)
        Text(stage, meaning, left + key_size + 1, top + (key_size - font.height) // 2, PALE)
    words = Panel(stage, stage.bottom - 2 * font.pitch - stage.px(1), stage.bottom + 1, 2).words
    ring = Ring(stage, deck.left, deck.top, width + deck.gap, height + deck.gap, ORANGE)

    def corner(card: int) -> tuple[int, int]:
        band, column = divmod(card % 13, across)
        return x + column * width - deck.gap, y + band * step + card // 13 * height - deck.gap

    if stage.finger:
        for card in range(52):
            left, top = corner(card)
            stage.finger.lasting.append(
                Target(name(card), POINT, (left, top, left + width, top + height), card)
            )
    if here.spot < 0:
        here.spot = cards_in(view.held)[0]
    while True:
        card = ring.chosen = here.spot
        ring.move_to(*corner(card))
        if stage.finger:
            stage.finger.offer([], "◀▶▲▼")
        # The cursor goes first, and the slower words follow once it rests.
        key = (yield 60) if words.text else ""
        if not key:
            words.wrap(describe(view, card, states[card]))
            key = yield KEY
        if key in ("left", "right"):
            here.spot += (card + way_of(key)) % 13 - card % 13
        elif key in ("up", "down"):
            here.spot = (card + 13 * way_of(key)) % 52
        elif not (stage.finger and key == POINT):
            return None
