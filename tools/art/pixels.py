"""Pictures as rows of pixels, and what is done to them. A pixel is 0xRRGGBB, or 0 or 1 in a stencil."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

Picture = list[list[int]]
CLEAR = -1  # In a picture of colours.


def read_drawings(file: str) -> dict[str, list[str]]:
    """Reads blocks of drawings that stand side by side under a line of their names."""
    text = (Path(__file__).parent / file).read_text(encoding="utf-8")
    drawings = {}
    for block in text.split("\n\n"):
        if block.startswith(";"):
            continue
        names, *rows = (line.split() for line in block.strip().splitlines())
        for name, *drawing in zip(names, *rows, strict=True):
            if len({len(row) for row in drawing}) != 1:
                raise ValueError(f"{file}: the rows of {name} differ in length")
            drawings[name] = drawing
    return drawings


def coloured(drawing: Sequence[str], marks: str = ".#") -> Picture:
    """Each mark becomes its place in `marks`."""
    return [[marks.index(mark) for mark in row] for row in drawing]


def painted(width: int, height: int, colour_at: Callable[[int, int], int]) -> Picture:
    return [[colour_at(x, y) for x in range(width)] for y in range(height)]


def blank(width: int, height: int, colour: int = 0) -> Picture:
    return [[colour] * width for _ in range(height)]


def stamped(canvas: Picture, picture: Picture, left: int, top: int) -> Picture:
    """A copy of the canvas with the picture on it; colour 0 lets the canvas show."""
    result = [list(row) for row in canvas]
    for y, row in enumerate(picture):
        for x, colour in enumerate(row):
            if colour:
                result[top + y][left + x] = colour
    return result


def centred(canvas: Picture, picture: Picture) -> Picture:
    return stamped(
        canvas, picture, (len(canvas[0]) - len(picture[0])) // 2, (len(canvas) - len(picture)) // 2
    )


def side_by_side(pictures: Sequence[Picture]) -> Picture:
    return [[colour for row in rows for colour in row] for rows in zip(*pictures, strict=True)]


def pixel(picture: Picture, x: int, y: int, outside: int = 0) -> int:
    return picture[y][x] if 0 <= y < len(picture) and 0 <= x < len(picture[0]) else outside


def doubled(picture: Picture, outside: int = 0) -> Picture:
    """Twice the size and smoothed: a corner takes the colour of two neighbours that meet at it."""

    def colour_at(x: int, y: int) -> int:
        across, down = (1 if x % 2 else -1), (1 if y % 2 else -1)
        x, y = x // 2, y // 2
        beside, over = pixel(picture, x + across, y, outside), pixel(picture, x, y + down, outside)
        opposites = pixel(picture, x - across, y, outside), pixel(picture, x, y - down, outside)
        return beside if beside == over and beside not in opposites else picture[y][x]

    return painted(2 * len(picture[0]), 2 * len(picture), colour_at)
