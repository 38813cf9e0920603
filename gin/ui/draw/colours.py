"""The colours that never change, and those that the settings choose."""

from __future__ import annotations

WHITE = 0xFFFFFF
GOLD = 0xFFD23C
PALE = 0xB8E0C8
NIGHT = 0x081C14
ORANGE = 0xFF8818


class Look:
    """`inks` are the suits on a card, and `glows` the suits in light text on a dark ground."""

    def __init__(self, four_colours: int = 1, high_contrast: int = 0) -> None:
        black, red, rose = 0x14141C, 0xD01428, 0xFF8C8C
        self.inks = (0x087430, 0x1850D8, red, black) if four_colours else (black, red, red, black)
        self.glows = (0x78F078, 0x88C4FF, rose, WHITE) if four_colours else (WHITE, rose, rose, WHITE)
        self.felt = 0x181818 if high_contrast else 0x146840
        self.page = 0x181818 if high_contrast else 0x105434
        self.shade = 0x000000 if high_contrast else 0x0C4028
        self.inlay = 0x585858 if high_contrast else 0x2C8458
        self.paper = WHITE if high_contrast else 0xFFFDF4
        self.melded = WHITE if high_contrast else 0xFFE9A8
        self.edge = 0x404040 if high_contrast else 0x8C7C60
