"""The page that menus and words lie on."""

from __future__ import annotations

from micropython import const

from gin.ui.draw.art import PIPS
from gin.ui.draw.colours import WHITE
from gin.ui.draw.items import Item, Picture
from gin.ui.draw.text import LEFT, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage

_BRASS = const(0xB89040)
_PAGE = const(240)  # Lines that are any longer are harder to read.


def begin_page(stage: Stage, title: str, legend: str, wide: bool = False) -> None:
    """Darker felt between brass lines, for words. A wide screen gives it borders, unless it is `wide`."""
    stage.begin(title, legend)
    stage.ground, height = stage.look.page, stage.bottom - stage.top
    border = (stage.width - _PAGE) // 2
    if border >= 32 and stage.art.large and not wide:
        stage.indent(border)
        for x, line in ((0, border - 1), (stage.width - border, stage.width - border)):
            Item(stage, x, stage.top, border, height, stage.look.shade)
            Item(stage, line, stage.top, 1, height, _BRASS)
            for suit in range(4):
                y = stage.top + height * (2 * suit + 1) // 8 - 8
                Picture(stage, PIPS + suit, x + border // 2 - 8, y, stage.look.inlay)
    for y in (stage.top, stage.bottom - 1):
        Item(stage, 0, y, stage.width, 1, _BRASS)


def trim_page(stage: Stage, height: int) -> tuple[int, int]:
    """(top, bottom) of the room for what needs this height. An upright screen gives the rest to borders."""
    border = (stage.bottom - stage.top - height) // 2
    if border < 32 or not stage.upright:
        return stage.top, stage.bottom
    top, bottom = stage.top + border, stage.bottom - border
    for y, line in ((stage.top, top - 1), (bottom, bottom)):
        Item(stage, 0, y, stage.width, border, stage.look.shade)
        Item(stage, 0, line, stage.width, 1, _BRASS)
        for suit in range(4):
            x = stage.width * (2 * suit + 1) // 8 - 8
            Picture(stage, PIPS + suit, x, y + border // 2 - 8, stage.look.inlay)
    return top, bottom


def paragraph(stage: Stage, words: str, y: int, colour: int = WHITE, align: int = LEFT) -> Text:
    return Text(
        stage, "\n".join(stage.font.wrap(words, stage.inner)), stage.margin, y, colour, stage.inner, 0, align
    )
