"""A pack's pieces, in the order of gin.ui.draw.cards: ranks, pips, the back, and what a bare card has too."""

from __future__ import annotations

from dataclasses import dataclass
from math import hypot

from .courts import courts, small_courts
from .pixels import CLEAR, Picture, blank, centred, coloured, doubled, painted

PAPER, EDGE, GOLD = 0xFFFDF4, 0x8C7C60, 0xE8C060
_RANKS = (*"A23456789", "ten", *"JQK")


@dataclass(frozen=True)
class Pattern:
    """One size of card. The rank stands at (margin, margin), with a pip under it that shows in a fan."""

    width: int
    height: int
    margin: int
    ranks: list[Picture]
    pips: list[Picture]
    corner_pips: list[Picture] | None = None  # Top right, seen only on a card that nothing covers.

    def stencils(self) -> list[Picture]:
        """The ranks, and the pips under them."""
        under = blank(len(self.ranks[0][0]), len(self.pips[0]) + 2 * max(1, self.height // 20))
        return [*self.ranks, *(centred(under, pip) for pip in self.pips)]

    def bare_stencils(self) -> list[Picture]:
        """The pip beside the rank, and the large one that fills the rest."""
        assert self.corner_pips
        beside = blank(self.width - 2 * self.margin - len(self.ranks[0][0]), len(self.ranks[0]) - self.margin)
        width, height = self._room()
        large = drawn_pips((min(width, height, 44) - 3) | 1)
        return [centred(beside, pip) for pip in self.corner_pips] + [
            centred(blank(width, height), pip) for pip in large
        ]

    def courts(self) -> list[Picture]:
        return courts(*self._room()) if self.width > 30 else small_courts(*self._room(), PAPER)

    def back(self) -> Picture:
        return painted(self.width, self.height, self._back)

    def fanned_backs(self, pitch: int) -> Picture:
        """A round corner shows the card under it."""

        def colour_at(x: int, y: int) -> int:
            top = self._back(x % pitch, y)
            return self._back(pitch, y) if top == CLEAR and x else top

        return painted(10 * pitch + 1, self.height, colour_at)

    def _room(self) -> tuple[int, int]:
        """Under the rank."""
        return self.width - 4, self.height - self.margin - len(self.ranks[0]) - 3

    def _back(self, x: int, y: int) -> int:
        """A lattice on blue that darkens toward the foot, in a border of paper and gold."""
        inward = min(x, self.width - 1 - x), min(y, self.height - 1 - y)
        depth, border = min(inward), 2 if self.width < 30 else 3
        if inward == (0, 0):
            return CLEAR
        if depth < border:
            return PAPER if depth else EDGE
        blue = 0x3058C0 - 0x040814 * (5 * y // self.height)
        if depth == border:
            return 0x182C78
        if depth == border + 1 and self.width > 30:
            return GOLD
        step = 4 if self.width < 20 else 6 if self.width < 30 else 8
        across, down = abs(2 * x + 1 - self.width) // 2, abs(2 * y + 1 - self.height) // 2
        rising, falling = (across + down) % step, (across - down) % step
        if rising == falling == 0 or (self.width > 30 and rising == falling == step // 2):
            return GOLD
        return blue + 0x303830 if rising == 0 or falling == 0 else blue


def arrow(rows: int) -> Picture:
    """It points down at a card."""
    return painted(2 * rows + 1, rows, lambda x, y: int(y <= x <= 2 * rows - y))


def font_ranks(font: dict[str, list[str]], height: int) -> list[Picture]:
    glyphs = [coloured(font[name][:height]) for name in _RANKS]
    return [centred(blank(max(len(glyph[0]) for glyph in glyphs), height), glyph) for glyph in glyphs]


def giant_ranks(font: dict[str, list[str]]) -> list[Picture]:
    """Twice the size. The ten is drawn narrow, or tens that lie side by side would run together."""
    ten = ["###...####..", "###..######.", *["###.###..###"] * 16, "###..######.", "###...####.."]
    giants = [coloured(ten) if name == "ten" else doubled(coloured(font[name][:10])) for name in _RANKS]
    return [centred(blank(15, 20), giant) for giant in giants]


def font_pips(font: dict[str, list[str]]) -> list[Picture]:
    return [coloured([row for row in font[suit] if "#" in row]) for suit in "♣♦♥♠"]


def drawn_pips(size: int) -> list[Picture]:
    """Pips too large for a font, from circles and curves in a square from -1 to 1."""

    def heart(x: float, y: float) -> bool:
        return hypot(x - 0.48, y + 0.44) < 0.53 or (
            y > -0.3 and x < 0.9 * max(0, (1.06 - y) / 1.17) ** 0.9 and x < 0.97
        )

    def stem(x: float, y: float) -> bool:
        return y > 0 and x < 0.07 + 0.4 * y**4

    def club(x: float, y: float) -> bool:
        leaves = hypot(x, y + 0.56) < 0.45 or hypot(x - 0.56, y - 0.18) < 0.45
        return leaves or hypot(x, y) < 0.22 or stem(x, y)

    def diamond(x: float, y: float) -> bool:
        return bool((x / 0.88) ** 0.9 + abs(y) ** 0.9 < 1.03)

    def spade(x: float, y: float) -> bool:
        return heart(x / 0.96, -(y + 0.17) / 0.83) or stem(x, y)

    places = [(2 * at + 1) / size - 1 for at in range(size)]
    return [
        [[int(inside(abs(x), y)) for x in places] for y in places] for inside in (club, diamond, heart, spade)
    ]
