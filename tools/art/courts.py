"""The jack, queen and king. Their robes are left clear, and take the colour of the suit."""

from .painter import Painter
from .pixels import CLEAR, Picture, blank, centred, read_drawings

INK, SKIN, BLUSH, WHITE, GOLD, BRASS = 0x28202C, 0xFCD4A8, 0xF0A888, 0xFFFFFF, 0xFFCC30, 0xB88018
RUBY, SAPPHIRE, CHESTNUT, GREY, GROUND = 0xD02030, 0x2858C8, 0x8C4418, 0xB0B4C0, 0xFFF4D4


def small_courts(width: int, height: int, paper: int) -> list[Picture]:
    """Too small for smooth shapes, so they are drawn a pixel at a time."""
    marks = dict(
        zip(".pksodrbwhg", (CLEAR, paper, INK, SKIN, GOLD, BRASS, RUBY, SAPPHIRE, 0xE4E8F0, CHESTNUT, GREY))
    )
    drawings = read_drawings("small-courts.txt")
    figures = [
        [[marks[mark] for mark in row] for row in drawings[name]] for name in ("jack", "queen", "king")
    ]
    return [centred(blank(width, height, paper), figure) for figure in figures]


def courts(width: int, height: int) -> list[Picture]:
    pictures = []
    for draw in (_jack, _queen, _king):
        painter = Painter(width, height, GROUND)
        painter.oval(50, 104, 46, 36, CLEAR)
        draw(painter)
        picture = painter.picture()
        for y, row in enumerate(picture):
            edge = y in (0, height - 1)
            row[:] = [BRASS if edge or x in (0, width - 1) else pixel for x, pixel in enumerate(row)]
        pictures.append(picture)
    return pictures


def _face(painter: Painter, brows: int) -> None:
    painter.oval(50, 49, 19, 23, SKIN)
    painter.oval(38, 56, 4.5, 3.5, BLUSH, both=True)
    painter.oval(41, 46, 5, 3.5, WHITE, both=True)
    painter.oval(42, 46, 2.8, 3.6, INK, both=True)
    painter.shape("35,41 46,38.5 46,41 35,43", brows, both=True)
    painter.shape("50,48 53,57 47,57", BLUSH)


def _jack(painter: Painter) -> None:
    painter.shape("20,100 24,77 30,74 27,100", GOLD, both=True)
    painter.box(25, 30, 75, 68, CHESTNUT, 12)
    painter.oval(26, 65, 7, 6, CHESTNUT, both=True)
    painter.shape("30,72 70,72 62,88 50,82 38,88", WHITE)
    painter.box(43, 62, 57, 76, BLUSH, 4)
    _face(painter, CHESTNUT)
    painter.shape("43,62 50,64 57,61 54,66 47,66", 0xA03830)
    painter.oval(50, 92, 3.5, 3.5, GOLD)
    painter.oval(47, 22, 31, 13, SAPPHIRE)
    painter.oval(40, 17, 16, 5, 0x5888E8)
    painter.box(27, 27, 73, 34, GOLD, 3)
    painter.shape("62,30 68,12 80,4 95,4 88,16 76,24", RUBY)
    painter.shape("62,30 78,11 93,5 80,14", WHITE)


def _queen(painter: Painter) -> None:
    hair = 0xE08828
    painter.oval(50, 52, 29, 31, hair)
    painter.oval(26, 72, 10, 15, hair, both=True)
    painter.oval(25, 66, 3, 14, 0xB05C14, both=True)
    painter.shape("30,76 70,76 62,94 50,100 38,94", WHITE)
    painter.shape("43,64 57,64 64,78 50,92 36,78", SKIN)
    for x, y in ((40, 78), (44, 82)):
        painter.oval(x, y, 2.4, 2.4, GOLD, both=True)
    painter.oval(50, 86, 3.6, 4.2, SAPPHIRE)
    _face(painter, 0x8C4418)
    painter.shape("50,26 28,28 29,48 38,35", hair, both=True)
    painter.oval(50, 63.5, 6, 3, RUBY)
    painter.shape("32,29 26,10 40,20 50,5 60,20 74,10 68,29", GOLD)
    painter.box(31, 24, 69, 30, BRASS, 2)
    painter.oval(26, 10, 3.5, 3.5, SAPPHIRE, both=True)
    painter.oval(50, 18, 3.5, 4.5, RUBY)


def _king(painter: Painter) -> None:
    painter.shape("22,70 42,68 44,100 26,100 14,82", WHITE, both=True)
    for x, y in ((23, 80), (33, 92)):
        painter.oval(x, y, 2, 3.2, INK, both=True)
    painter.box(24, 30, 76, 68, GREY, 12)
    _face(painter, 0x686C78)
    painter.shape("30,52 38,60 62,60 70,52 70,72 60,88 50,95 40,88 30,72", 0x8C909C)
    painter.shape("32,55 38,61 62,61 68,55 67,72 58,86 50,91 42,86 33,72", 0xDCE0E8)
    painter.oval(50, 67, 5, 2.4, 0xA03830)
    painter.shape("50,57 38,59 31,67 42,65 50,62", 0x8C909C, both=True)
    painter.oval(50, 20, 20, 11, RUBY)
    painter.shape("27,32 21,8 37,21 50,4 63,21 79,8 73,32", GOLD)
    painter.box(26, 26, 74, 34, BRASS, 2)
    painter.oval(50, 29, 4, 4, RUBY)
    painter.oval(36, 30, 3, 3, SAPPHIRE, both=True)
    painter.oval(21, 8, 3.5, 3.5, BRASS, both=True)
