"""The portraits. A robot's face is a stencil that is lit on its screen, so that a mood costs a few bytes."""

from .painter import Painter
from .pixels import Picture, blank, coloured, doubled, read_drawings, stamped

NAMES = ("pip", "cog", "bolt", "onyx")
OUTLINE, SCREEN, STEEL, WHITE = 0x0C0C14, 0x101820, 0xA8B4C4, 0xFFFFFF


def portraits(size: int) -> list[Picture]:
    """The robots by level, and then a person."""
    pictures = []
    for draw in (_pip, _cog, _bolt, _onyx, _person):
        painter = Painter(size, size)
        draw(painter)
        pictures.append(painter.picture())
    return pictures


def faces(size: int) -> list[Picture]:
    """Five moods for each robot, each in its place on a portrait."""
    drawings = read_drawings("faces.txt")
    moods = [coloured(drawings[f"{name}{mood}"]) for name in NAMES for mood in range(5)]
    moods = [doubled(mood) if size > 30 else mood for mood in moods]
    return [
        stamped(blank(size, size), mood, (size - len(mood[0])) // 2, (size * 55 + 50) // 100 - len(mood) // 2)
        for mood in moods
    ]


def _head(painter: Painter, shell: int, light: int, dark: int, radius: float) -> None:
    painter.box(20, 86, 80, 112, OUTLINE, 12)
    painter.box(23, 89, 77, 112, dark, 10)
    painter.box(7, 21, 93, 89, OUTLINE, radius + 2)
    painter.box(10, 24, 90, 86, dark, radius)
    painter.box(10, 24, 90, 82, light, radius)
    painter.box(11, 27, 90, 82, shell, radius)
    painter.box(17, 33, 83, 77, SCREEN, radius / 2)


def _pip(painter: Painter) -> None:
    painter.box(47, 8, 53, 26, STEEL)
    painter.oval(50, 9, 9, 9, 0xF04040)
    painter.oval(47, 6, 3, 3, 0xFFC0B0)
    painter.oval(7, 56, 7, 11, 0xF08830, both=True)
    _head(painter, 0xFFD23C, 0xFFF4B0, 0xD08C18, 24)
    painter.oval(50, 96, 5, 5, 0xF04040)


def _cog(painter: Painter) -> None:
    brass = 0xE0B050
    painter.oval(50, 28, 26, 21, brass)
    painter.shape("44,0 56,0 58,12 42,12", brass)
    painter.shape("21,10 30,4 38,14 28,22", brass, both=True)
    painter.oval(50, 22, 9, 8, 0x7C5418)
    painter.box(0, 44, 12, 68, STEEL, 4, both=True)
    _head(painter, 0xE87838, 0xFFB880, 0xA04820, 12)
    painter.shape("34,89 66,89 50,104", 0xF0E8D8)


def _bolt(painter: Painter) -> None:
    painter.shape("0,30 12,44 12,72 3,66", 0xFFD23C, both=True)
    _head(painter, 0x4080E8, 0xA0CCFF, 0x2448A0, 7)
    painter.shape("62,0 34,17 48,17 40,32 68,11 54,11", 0xFFE040)
    painter.shape("45,89 55,89 57,100 43,100", 0xFFD23C)


def _onyx(painter: Painter) -> None:
    _head(painter, 0x585470, 0xA8A0C8, 0x383448, 14)
    painter.box(25, 0, 75, 26, 0xA070E0, 4)
    painter.box(27, 2, 73, 26, 0x602CA0, 3)
    painter.box(25, 14, 75, 21, 0xFFD23C)
    painter.box(8, 21, 92, 29, 0x8048C8, 4)
    painter.shape("32,89 68,89 62,100 38,100", WHITE)
    painter.shape("36,88 50,94 36,100", 0xE02838, both=True)


def _person(painter: Painter) -> None:
    painter.oval(50, 104, 42, 36, OUTLINE)
    painter.oval(50, 104, 39, 33, 0x38B8C8)
    painter.shape("38,70 62,70 50,90", WHITE)
    painter.oval(50, 40, 29, 32, OUTLINE)
    painter.oval(50, 40, 26, 29, 0xF0E8D8)
    painter.oval(39, 38, 3.6, 5, OUTLINE, both=True)
    painter.oval(50, 52, 12, 8, OUTLINE)
    painter.oval(50, 47.5, 15, 7, 0xF0E8D8)
