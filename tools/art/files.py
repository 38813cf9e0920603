"""Gathers the pieces for each size of screen into the file that gin.ui.draw.art reads."""

from __future__ import annotations

import struct
from itertools import accumulate

from gin.ui.draw import art
from gin.ui.draw.text import SYMBOLS

from .backs import backs
from .cards import Pattern, arrow, drawn_pips, font_pips, font_ranks, giant_ranks
from .faces import faces
from .logo import logo
from .pixels import CLEAR, Picture, blank, coloured, doubled, read_drawings, stamped
from .robots import portraits

_CLEAR_PIXEL = b"\x00\x20"  # handheld.canvas.CLEAR, as it lies in a file.


def art_files() -> dict[str, bytes]:
    small, large = read_drawings("font-small.txt"), read_drawings("font-large.txt")
    bold = font_ranks(large, 10)
    giant, pips = giant_ranks(large), drawn_pips(15)
    packs = {
        "small.bin": (small, Pattern(24, 31, 2, bold, font_pips(large), font_pips(small))),
        "low.bin": (small, Pattern(28, 34, 2, bold, font_pips(large), font_pips(small))),
        "medium.bin": (small, Pattern(36, 52, 2, giant, drawn_pips(13), drawn_pips(13))),
        "square.bin": (large, Pattern(40, 59, 3, giant, pips, pips)),
        "wide.bin": (large, Pattern(46, 66, 3, giant, pips, drawn_pips(17))),
        "tall.bin": (large, Pattern(56, 78, 3, giant, pips, drawn_pips(17))),
    }
    small_mini = Pattern(10, 19, 2, font_ranks(small, 7), font_pips(small))
    large_mini = Pattern(15, 27, 3, bold, font_pips(large))
    return {
        name: _file(font, card, large_mini if font is large else small_mini)
        for name, (font, card) in packs.items()
    }


def _file(font: dict[str, list[str]], card: Pattern, mini: Pattern) -> bytes:
    large = len(font["A"]) >= 10  # Its capitals.
    names = ["space", *map(chr, range(33, 127)), *SYMBOLS]
    line, capital, face = (13, 10, 36) if large else (9, 7, 20)
    glyphs = [stamped(blank(len(font[name][0]) + 1, line), coloured(font[name]), 0, 0) for name in names]
    icons = map(coloured, read_drawings("icons.txt").values())
    kinds = {
        art.WIDTHS: [bytes(len(glyph[0]) for glyph in glyphs)],
        art.GLYPHS: list(map(_stencil, glyphs)),
        art.CARDS: [
            *map(_stencil, card.stencils()),
            _picture(card.back()),
            *map(_stencil, card.bare_stencils()),
            *map(_picture, card.courts()),
        ],
        art.MINIS: [*map(_stencil, mini.stencils()), _picture(mini.back())],
        art.LOGO: [_layers(logo(large))],
        art.PORTRAITS: list(map(_layers, portraits(face))),
        art.FACES: list(map(_layers, faces(face))),
        art.BACKS: [_layers(back) for size in (card, mini) for back in backs(size.width, size.height)],
        art.CAPITALS: [_stencil(doubled(glyph[:capital])) for glyph in glyphs[: names.index("Z") + 1]],
        art.FANNED_BACKS: [_picture(mini.fanned_backs(4 if large else 3))],
        art.ARROW: [_stencil(arrow(6 if large else 4))],
        art.ICONS: [_stencil(doubled(icon) if large else icon) for icon in icons],
    }
    pieces: list[bytes] = []
    for first, more in kinds.items():
        if first != len(pieces):
            raise ValueError(f"gin.ui.draw.art has a kind start at {first}, but it starts at {len(pieces)}")
        pieces += map(_padded, more)
    head = len(_padded(bytes(2 * len(pieces) + 4)))
    offsets = [offset // 4 for offset in accumulate(map(len, pieces), initial=head)]
    return _padded(struct.pack(f"<{len(offsets) + 1}H", len(offsets), *offsets)) + b"".join(pieces)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _picture(picture: Picture) -> bytes:
    pixels = [_pixel(colour) for column in reversed(list(zip(*picture))) for colour in column]
    return bytes((len(picture[0]), len(picture), 0, 0)) + b"".join(pixels)


def _pixel(colour: int) -> bytes:
    if colour == CLEAR:
        return _CLEAR_PIXEL
    packed = struct.pack(">H", colour >> 8 & 0xF800 | colour >> 5 & 0x7E0 | colour >> 3 & 0x1F)
    return bytes(2) if packed == _CLEAR_PIXEL else packed


def _stencil(picture: Picture) -> bytes:
    return _headed(picture, _boxes(picture, picture))


def _headed(picture: Picture, boxes: bytes) -> bytes:
    if len(boxes) + 4 > art.LARGEST_STENCIL:
        raise ValueError(f"a stencil of {len(boxes) + 4} bytes is too large for gin.ui.draw.art")
    return bytes((len(picture[0]), len(picture), len(boxes) + 4, min(boxes[::4], default=0))) + boxes


def _layers(picture: Picture) -> bytes:
    """A stencil for each colour, the most widespread first. Its boxes may run on under the later ones."""

    def spread(colour: int) -> tuple[int, int]:
        across = [x for row in picture for x, pixel in enumerate(row) if pixel == colour]
        down = [y for y, row in enumerate(picture) if colour in row]
        return (max(across) - min(across) + 1) * (max(down) - min(down) + 1), colour

    def where(colours: list[int]) -> Picture:
        return [[int(pixel in colours) for pixel in row] for row in picture]

    colours = sorted({pixel for row in picture for pixel in row} - {CLEAR}, key=spread, reverse=True)
    layers, most = [], art.LARGEST_STENCIL - 8
    for depth, colour in enumerate(colours):
        boxes = _boxes(where([colour]), where(colours[depth:]))
        for at in range(0, len(boxes), most):
            layers.append(_headed(picture, boxes[at : at + most]) + colour.to_bytes(3))
    return bytes((len(picture[0]), len(picture), 0, len(layers))) + b"".join(layers)


def _boxes(picture: Picture, room: Picture) -> bytes:
    """Boxes that cover it and stay within `room`.

    A board's time goes by the box, so they are few and may overlap.
    """
    width, height = len(picture[0]), len(picture)
    inked, rows = ([sum(ink << x for x, ink in enumerate(row)) for row in each] for each in (picture, room))
    boxes = set()
    for top in range(height):
        common = rows[top]
        for bottom in range(top + 1, height + 1):
            common &= rows[bottom - 1]
            edges = [x for x in range(width + 1) if (common ^ common << 1) >> x & 1]
            boxes |= {(left, top, right, bottom) for left, right in zip(edges[::2], edges[1::2])}
    cover = {
        (left, top, right, bottom): sum((1 << right) - (1 << left) << y * width for y in range(top, bottom))
        for left, top, right, bottom in sorted(boxes)
    }
    bare, shape = sum(row << y * width for y, row in enumerate(inked)), b""
    while bare:
        cover = {box: pixels for box, pixels in cover.items() if pixels & bare}
        gains = {box: pixels & bare for box, pixels in cover.items()}
        best: dict[tuple[int, int, int, int], int] = {}
        for box in sorted(cover, key=lambda box: (-gains[box].bit_count(), cover[box].bit_count())):
            if all(gains[box] & ~other for other in best.values()):
                best[box] = gains[box]
        once = twice = 0
        for pixels in best.values():
            once, twice = once | pixels, twice | once & pixels
        # First a box that some pixel cannot do without, or else the one that covers most.
        box = next((box for box in best if best[box] & ~twice), next(iter(best)))
        needed = [divmod(at, width) for at, bit in enumerate(reversed(f"{best[box]:b}")) if bit == "1"]
        down, across = zip(*needed)
        shape += bytes((min(across), min(down), max(across) + 1, max(down) + 1))
        bare &= ~cover[box]
    return shape
