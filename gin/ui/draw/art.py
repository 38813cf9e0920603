"""The file of art that `python -m tools.art` makes for this size of screen. It stays on the drive.

The file is a count, each piece's offset in words of four bytes, and the pieces. A picture is its width,
its height, two zeros and its pixels. A stencil is its width, its height, its length, the first column that
it inks, and its boxes. A picture in a few flat colours is smaller as layers: its width, its height, a zero
and their count. Each is a stencil and three bytes of colour.
"""

from __future__ import annotations

from array import array
from os import listdir

from gin.files import GIN_FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.canvas import Canvas

# The first piece of each kind.
WIDTHS = 0  # No picture, but a byte for each glyph: its width, with the blank column after it.
GLYPHS = 1  # ASCII from the space on, then gin.ui.draw.text.SYMBOLS.
CARDS = 115
PIPS = 128  # Among the cards' pieces.
MINIS = 144
LOGO = 162
PORTRAITS = 163  # The twelve robots, then a person.
FACES = 176  # Five moods for each robot.
BACKS = 236  # The four that are earned, for cards and then for minis.
CAPITALS = 244  # For headings: ASCII from the space to Z.
FANNED_BACKS = 303  # Of ten minis, as much as shows of each in the other player's hand.
ARROW = 304
ICONS = 305

LARGEST_STENCIL = 192  # Bytes.


def art_for(width: int, height: int) -> list[str]:
    """The files that suit a screen, from the largest cards down. A small drive does not have them all.

    A table is two cards high, and a hand wide. On an upright screen that is a hand in two rows.
    """
    if min(width, height) < 240:
        too_large = 0 if width >= 220 and height >= 170 else 1 if height >= 135 else 2
        return "medium.bin low.bin small.bin".split()[too_large:]
    if height >= 400 or (width >= 280 and height >= 288) or (width >= 388 and height >= 264):
        too_large = 0
    else:
        too_large = 1 if width >= 246 or height >= width + 60 else 2
    return "tall.bin wide.bin square.bin".split()[too_large:]


class Art:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.large = min(canvas.width, canvas.height) >= 240
        folder = GIN_FOLDER + "ui/art"
        for name in art_for(canvas.width, canvas.height):
            if name in listdir(folder):
                break
        self.file = open(folder + "/" + name, "rb")
        self.offsets = array("H", self.file.read(2 * int.from_bytes(self.file.read(2), "little")))
        self.piece = bytearray(LARGEST_STENCIL)

    def read(self, piece: int) -> int:
        """Reads a stencil, or the head of a picture, into `self.piece`. Returns its size in bytes."""
        at = self.offsets[piece]
        self.file.seek(4 * at)
        self.file.readinto(self.piece)
        return 4 * (self.offsets[piece + 1] - at)

    def size(self, piece: int) -> tuple[int, int]:
        self.read(piece)
        return self.piece[0], self.piece[1]

    def paint(self, piece: int, x: int, y: int, colour: int = 0, scale: int = 1, shown: int = 255) -> None:
        """A stencil takes a colour and a scale. Of a picture, only the first `shown` columns must show."""
        file, head, at = self.file, self.piece, 4 * self.offsets[piece]
        file.seek(at)
        file.readinto(head)
        if head[2]:
            self._canvas.stencil(head, x, y, colour, scale)
        elif head[3]:
            at += 4
            for _ in range(head[3]):
                file.seek(at)
                file.readinto(head)
                end: int = head[2]
                at += end + 3
                if head[3] < shown:
                    self._canvas.stencil(head, x, y, head[end] << 16 | head[end + 1] << 8 | head[end + 2])
        else:
            end = at + 4 + 2 * head[0] * head[1]
            self._canvas.picture(file, end, x, y, min(head[0], shown), head[1])
