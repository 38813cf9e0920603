"""The colours that never change, and those that the settings choose."""

from __future__ import annotations

WHITE = 0xFFFFFF
GOLD = 0xFFD23C
PALE = 0xB8E0C8
NIGHT = 0x081C14
ORANGE = 0xFF8818


class Look:
    """`inks` are the suits on a card, and `glows` the suits in light text on a dark ground."""

    def __init__(self, four_colours: int = 0, high_contrast: int = 0, felt: int = 0, back: int = 0) -> None:
        black, red, rose = 0x14141C, 0xD01428, 0xFF8C8C
        self.inks = (0x087430, 0x1850D8, red, black) if four_colours else (black, red, red, black)
        # Lime, since a true green is lost on the cloth.
        self.glows = (0xD0FF50, 0x88C4FF, rose, WHITE) if four_colours else (WHITE, rose, rose, WHITE)
        cloth = (0x146840, 0x6C4420, 0x185080, 0x702030, 0x443070)[felt]  # The usual one, then each club's.
        darker = (0x04140C, 0x140C08, 0x041018, 0x14080C, 0x0C0814)[felt]
        self.felt = 0x181818 if high_contrast else cloth
        self.page = 0x181818 if high_contrast else cloth - darker
        self.shade = 0x000000 if high_contrast else cloth - 2 * darker
        self.inlay = 0x585858 if high_contrast else cloth + 0x181C18
        self.paper = WHITE if high_contrast else 0xFFFDF4
        self.melded = WHITE if high_contrast else 0xFFE9A8
        self.edge = 0x404040 if high_contrast else 0x8C7C60
        self.back = back  # Which of the five card backs.
