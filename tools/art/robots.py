"""The portraits, without their faces. They are in flat colours, to be kept as layers."""

from .painter import Painter
from .pixels import Picture

OUTLINE, SCREEN, STEEL, WHITE, GOLD, RED = 0x0C0C14, 0x101820, 0xA8B4C4, 0xFFFFFF, 0xFFD23C, 0xE83038


def portraits(size: int) -> list[Picture]:
    """The robots by level, and then a person."""
    pictures = []
    for draw in (_pip, _cog, _bolt, _onyx, _rusty, _zap, _flux, _nano, _fuse, _byte, _ohm, _rom, _person):
        painter = Painter(size, size)
        draw(painter)
        pictures.append(painter.flat_picture())
    return pictures


def _body(painter: Painter, colour: int, left: float = 25) -> None:
    dot = painter.dot
    painter.box(left - dot, 85, 100 - left + dot, 112, OUTLINE, 10)
    painter.box(left, 85, 100 - left, 112, colour, 8)


def _head(
    painter: Painter, shades: tuple[int, int, int], radius: float, left: float = 10, top: float = 25
) -> None:
    """`shades` are its light, its shell and its shadow."""
    dot, right = painter.dot, 100 - left
    painter.box(left - dot, top - dot, right + dot, 85 + dot, OUTLINE, radius + dot)
    painter.box(left, top, right, 85, shades[2], radius)
    painter.box(left, top, right, 80, shades[0], radius)
    painter.box(left, top + dot, right, 80, shades[1], radius)
    painter.box(19, 34, 81, 76, SCREEN, max(radius / 2.5, 4))


def _pip(painter: Painter) -> None:
    _body(painter, 0xD08C18)
    painter.box(47, 8, 53, 26, STEEL)
    painter.oval(50, 9, 9.5, 9.5, 0xF04040)
    painter.box(45, 4, 50, 10, 0xFFC0B0)
    painter.oval(7, 56, 8, 11, 0xF08830, both=True)
    _head(painter, (0xFFF4B0, GOLD, 0xD08C18), 24)
    painter.oval(50, 96, 5, 5, 0xF04040)


def _cog(painter: Painter) -> None:
    brass = 0xE0B050
    _body(painter, 0xA04820)
    painter.oval(50, 28, 26, 21, brass)
    painter.shape("44,0 56,0 58,12 42,12", brass)
    painter.shape("21,10 30,3 38,14 28,22", brass, both=True)
    painter.oval(50, 22, 9, 8, 0x7C5418)
    painter.box(0, 44, 12, 68, STEEL, 4, both=True)
    _head(painter, (0xFFB880, 0xE87838, 0xA04820), 12)
    painter.shape("34,89 66,89 50,104", 0xF0E8D8)


def _bolt(painter: Painter) -> None:
    _body(painter, 0x2448A0)
    painter.shape("0,30 12,44 12,72 1,66", GOLD, both=True)
    _head(painter, (0xA0CCFF, 0x4080E8, 0x2448A0), 7)
    painter.shape("64,0 32,18 47,18 38,34 70,10 56,10", GOLD)
    painter.shape("45,89 55,89 57,100 43,100", GOLD)


def _onyx(painter: Painter) -> None:
    _body(painter, 0x383448)
    _head(painter, (0x8880A8, 0x686484, 0x383448), 14)
    painter.box(25, 0, 75, 26, 0xA070E0, 4)
    painter.box(25 + painter.dot, painter.dot, 75 - painter.dot, 26, 0x602CA0)
    painter.box(25, 14, 75, 21, GOLD)
    painter.box(6, 21, 94, 29, 0x8048C8, 3)
    painter.shape("30,89 70,89 64,100 36,100", WHITE)
    painter.shape("36,88 54,94 36,100", RED, both=True)


def _rusty(painter: Painter) -> None:
    """An old boiler with a crooked flue, and a patch."""
    light, rust, dark = shades = 0xE0A070, 0xB05C30, 0x70341C
    _body(painter, dark, 20)
    painter.box(35, 90, 65, 100, 0x68A890)
    painter.box(60, 5, 75, 25, STEEL)
    painter.box(60, 0, 90, 11, STEEL, 4)
    painter.box(85, 0, 95, 15, 0x687080)
    painter.box(55, 15, 80, 25, 0x687080)
    painter.box(20, 10, 45, 15, RED)
    painter.box(30, 15, 35, 25, STEEL)
    painter.box(0, 45, 10, 65, 0x687080, both=True)
    _head(painter, shades, 4)
    painter.box(10, 25, 35, 34, 0x68A890)
    painter.box(10, 25, 19, 50, 0x68A890)
    for y in (40, 55, 70):
        painter.box(84, y, 84 + painter.dot, y + painter.dot, light)
    painter.box(60, 80, 75, 85, rust)


def _zap(painter: Painter) -> None:
    """A racing helmet with wings."""
    _body(painter, 0xA01828)
    painter.box(45, 85, 55, 100, WHITE)
    painter.shape("0,5 25,28 15,62 0,42", WHITE, both=True)
    painter.box(0, 20, 8, 25, STEEL, both=True)
    painter.box(0, 35, 8, 40, STEEL, both=True)
    _head(painter, (0xFF9888, RED, 0xA01828), 24, top=15)
    painter.box(39, 15, 47, 34, WHITE, both=True)


def _flux(painter: Painter) -> None:
    """A jester."""
    teal, plum = 0x30C8B8, 0xE048B0
    _body(painter, 0x782878)
    painter.shape("25,88 50,88 36,102", teal, both=True)
    _head(painter, (WHITE, 0xF0E0F0, 0xB898C8), 16)
    painter.shape("50,31 50,20 36,4 16,2 4,18 20,14 17,31", plum)
    painter.shape("50,31 50,20 64,4 84,2 96,18 80,14 83,31", teal)
    painter.oval(6, 22, 6, 7, GOLD, both=True)


def _nano(painter: Painter) -> None:
    """A clockwork mouse."""
    shades = 0xD8FFE0, 0x78E0A0, 0x389868
    _body(painter, shades[2], 35)
    painter.box(45, 90, 55, 100, GOLD)
    painter.oval(20, 25, 20, 20, shades[1], both=True)
    painter.oval(20, 25, 12, 12, 0xFF98B0, both=True)
    painter.box(0, 60, 15, 60 + painter.dot, WHITE, both=True)
    painter.box(0, 70, 15, 70 + painter.dot, WHITE, both=True)
    _head(painter, shades, 18, left=15, top=29)


def _fuse(painter: Painter) -> None:
    """A hard hat, ear defenders and a bright vest."""
    orange = 0xFF8818
    _body(painter, orange, 20)
    painter.box(30, 85, 40, 100, WHITE, both=True)
    _head(painter, (STEEL, STEEL, 0x687080), 8)
    painter.box(17, 4, 83, 60, GOLD, 25)
    painter.box(10, 34, 90, 70, STEEL)
    painter.box(0, 40, 15, 72, RED, 6, both=True)
    painter.box(19, 34, 81, 76, SCREEN, 4)
    painter.box(5, 25, 95, 34, GOLD)
    painter.box(5, 30, 95, 34, 0xD08C18)
    painter.box(45, 10, 55, 25, 0x189048)
    painter.box(39, 15, 61, 20, 0x189048)


def _byte(painter: Painter) -> None:
    """An angler, with a float on a line."""
    hat, band = 0xC8B878, 0x786830
    _body(painter, 0x186878)
    painter.box(35, 85, 40, 100, hat, both=True)
    _head(painter, (0x30B0C0, 0x30B0C0, 0x186878), 14)
    painter.shape("30,4 70,4 77,22 97,34 3,34 23,22", hat)
    painter.box(24, 17, 76, 24, band)
    painter.box(60, 10, 70, 20, RED)
    painter.box(94, 34, 94 + painter.dot, 60, WHITE)
    painter.box(85, 60, 100, 80, WHITE, 5)
    painter.box(85, 70, 100, 80, RED, 3)


def _ohm(painter: Painter) -> None:
    """Smooth as a pebble, in a robe, under a ring of light."""
    _body(painter, 0xF09020, 20)
    painter.shape("35,85 55,85 75,100 55,100", 0xB03828)
    painter.box(25, 0, 75, 15, GOLD, 7)
    painter.box(35, 5, 65, 10, 0x7C5418)
    painter.box(0, 50, 10, 75, GOLD, 4, both=True)
    _head(painter, (0xE8F0FF, 0xB0C0F0, 0x7078B8), 28, top=20)
    painter.box(46, 25, 54, 31, GOLD)


def _rom(painter: Painter) -> None:
    """A cabinet with two reels of tape."""
    shades = WHITE, 0xD8D0B8, 0x908870
    _body(painter, shades[2], 20)
    for x, lamp in ((30, RED), (45, GOLD), (60, 0x58E058)):
        painter.box(x, 92, x + 10, 98, lamp)
    painter.box(30, 0, 70, 5, 0xA06030)
    painter.oval(27, 17, 18, 17, 0x58A0F0, both=True)
    painter.box(22, 11, 32, 20, WHITE, both=True)
    _head(painter, shades, 3, left=5, top=29)
    for y in (40, 50, 60):
        painter.box(10, y, 15, y + painter.dot, shades[2], both=True)


def _person(painter: Painter) -> None:
    painter.oval(50, 104, 39 + painter.dot, 33 + painter.dot, OUTLINE)
    painter.oval(50, 104, 39, 33, 0x38B8C8)
    painter.shape("38,70 62,70 50,90", WHITE)
    painter.oval(50, 40, 26 + painter.dot, 29 + painter.dot, OUTLINE)
    painter.oval(50, 40, 26, 29, 0xF0E8D8)
    painter.box(35, 34, 41, 44, OUTLINE, both=True)
    painter.box(45, 55, 55, 55 + painter.dot, OUTLINE)
    painter.box(45 - painter.dot, 55 - painter.dot, 45, 55, OUTLINE, both=True)
