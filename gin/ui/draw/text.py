"""Our font, and text that is painted on the canvas."""

from __future__ import annotations

from micropython import const

from gin.ui.draw.art import GLYPHS, WIDTHS
from gin.ui.draw.colours import WHITE
from gin.ui.draw.items import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.art import Art
    from gin.ui.draw.stage import Stage
    from handheld.canvas import Canvas

    Run = tuple[int, int, int, bytes]  # Left, top and right, and the glyphs.

SYMBOLS = "♣♦♥♠▲▼◀▶→×·✓★ⒶⒷ▁▃▅▇"  # The glyphs beyond ASCII.
LEFT = 0
CENTRE = 1
RIGHT = 2
_SPACE = const(32)
_CLUB = const(127)


def glyphs_of(text: str) -> bytes:
    """A byte each: ASCII, then SYMBOLS. A board goes through bytes five times as fast as a string."""
    encoded = text.encode()
    if len(encoded) == len(text):
        return encoded
    glyphs = bytearray()
    for byte in encoded:
        if byte < 0x80:
            glyphs.append(byte)
        elif byte >= 0xC0:  # The first of a symbol's bytes.
            glyphs.append(_CLUB + SYMBOLS.index(text[len(glyphs)]))
    return bytes(glyphs)


class Font:
    """Measures and lays out text. Its glyphs stay in the art file."""

    descent = 0  # With `ascent`, for adafruit_display_text.

    def __init__(self, art: Art) -> None:
        self.height = self.ascent = art.size(GLYPHS)[1]
        self.pitch = self.height * 7 // 6  # From one line to the next.
        count = art.read(WIDTHS)
        self.widths = bytes(_SPACE) + art.piece[:count]

    def width(self, text: str) -> int:
        return self._span(glyphs_of(text))

    def wrap(self, text: str, width: int) -> list[str]:
        """The library's `wrap_text_to_pixels` takes a board 1.5 ms a character, so a page would be late."""
        lines = []
        for paragraph in text.split("\n"):
            first = at = used = 0
            for word in glyphs_of(paragraph).split(b" "):
                size = self._span(word)
                if used and used + size > width:
                    lines.append(paragraph[first : at - 1])
                    first, used = at, 0
                used += size + self.widths[_SPACE]
                at += len(word) + 1
            lines.append(paragraph[first:])
        return lines

    def size(self, text: str, width: int, lines: int) -> tuple[int, int]:
        """Of so many lines, or else of just this text."""
        width = width or max(1, max(map(self.width, text.split("\n"))))
        return width, ((lines or text.count("\n") + 1) - 1) * self.pitch + self.height

    def lay_out(self, text: str, width: int, height: int, align: int) -> tuple[list[Run], bool]:
        """(as much as fits, whether some does not). Tabs part a line into cells, spread from edge to edge."""
        runs: list[Run] = []
        clipped, y = False, 0
        for line in text.split("\n"):
            if y + self.height > height:
                return runs, True
            cells, right, gap, free = line.split("\t"), 0, 0, width
            last = len(cells) - 1
            if last:  # A long cell pushes its neighbours aside, so that a gap always parts them.
                free = max(width - self.width(line), 0)
                gap = min(free // last, self.height)
            for index in range(last + 1):
                glyphs = glyphs_of(cells[index])
                size = self._span(glyphs)
                while right + size > width:
                    glyphs, clipped = glyphs[:-1], True
                    size = self._span(glyphs)
                left = (width - size) * index // last if last else (width - size) * align // 2
                skip = max(min(left - right, free - gap * (last - index)), gap * (index > 0))
                left, right, free = right + skip, right + skip + size, free - skip
                if size:
                    runs.append((left, y, right, glyphs))
            y += self.pitch
        return runs, clipped

    def _span(self, glyphs: bytes) -> int:
        widths, width = self.widths, 0
        for glyph in glyphs:
            width += widths[glyph]
        return width


class Text(Item):
    """Without a `width` it fits its first text, and `x` is where that begins, has its middle or ends.

    Suits take their own colours. `clipped` tells that some text did not fit.
    """

    def __init__(
        self,
        stage: Stage,
        text: str,
        x: int,
        y: int,
        colour: int = WHITE,
        width: int = 0,
        lines: int = 0,
        align: int = LEFT,
    ) -> None:
        across, down = stage.font.size(text, width, lines)
        super().__init__(stage, x if width else x - across * align // 2, y, across, down, colour)
        self._align, self.text, self.clipped = align, "", False
        self._runs: list[Run] = []
        self.write(text)

    def write(self, text: str) -> None:
        """Only the cells that differ are painted again."""
        if text != self.text:
            font, old = self.stage.font, self._runs
            self._runs, clipped = font.lay_out(
                text, self.right - self.left, self.bottom - self.top, self._align
            )
            self.text, self.clipped = text, self.clipped or clipped
            for run in () if self.hidden or self.stage.whole else old + self._runs:
                if not (run in old and run in self._runs):
                    top = self.top + run[1]
                    self.stage.touch(self.left + run[0], top, self.left + run[2], top + font.height)

    def wrap(self, text: str) -> None:
        self.write("\n".join(self.stage.font.wrap(text, self.right - self.left)))

    def paint(self, canvas: Canvas) -> None:
        stage, first, last = self.stage, canvas.left, canvas.right
        for x, y, right, glyphs in self._runs:
            x += self.left
            y += self.top
            if x < last and self.left + right > first and canvas.top - stage.font.height < y < canvas.bottom:
                # This is Art.paint, without the calls and the looking up that each letter would cost.
                art, widths, stencil = stage.art, stage.font.widths, canvas.stencil
                file, offsets, shape = art.file, art.offsets, art.piece
                for glyph in glyphs:
                    right = x + widths[glyph]
                    if right > first + 1 and glyph != _SPACE:
                        file.seek(4 * offsets[glyph + (GLYPHS - _SPACE)])
                        file.readinto(shape)
                        suit = _CLUB <= glyph < _CLUB + 4
                        stencil(shape, x, y, stage.look.glows[glyph - _CLUB] if suit else self.colour)
                    if right >= last:
                        break
                    x = right
