"""POCKET over GIN, in gold that shades into orange, with a dark outline and shadow."""

from .pixels import (
    CLEAR,
    Picture,
    blank,
    coloured,
    doubled,
    painted,
    pixel,
    read_drawings,
    side_by_side,
    stamped,
)

_GOLDS = (0xFFF8D0, 0xFFEC98, 0xFFDC60, 0xFFC838, 0xF8B020, 0xF09818)
_OUTLINE, _SHADOW = 0x481808, 0x0C3420


def logo(large: bool) -> Picture:
    font = read_drawings("font-large.txt")

    def word(letters: str, doublings: int) -> Picture:
        picture = side_by_side([coloured([row + "." for row in font[letter][:10]]) for letter in letters])
        for _ in range(doublings):
            picture = doubled(picture)
        return [
            [ink * _GOLDS[len(_GOLDS) * y // len(picture)] for ink in row] for y, row in enumerate(picture)
        ]

    over, under = word("POCKET", large), word("GIN", large + 1)
    width, gap = max(len(over[0]), len(under[0])) + 4, 3 + large
    letters = blank(width, len(over) + gap + len(under) + 5 + large)
    letters = stamped(letters, over, (width - len(over[0])) // 2, 1)
    letters = stamped(letters, under, (width - len(under[0])) // 2, 1 + len(over) + gap)

    def colour_at(x: int, y: int) -> int:
        def near(ups: range) -> bool:
            return any(pixel(letters, x + across, y - up) for across in (-1, 0, 1) for up in ups)

        return letters[y][x] or (
            _OUTLINE if near(range(-1, 3)) else _SHADOW if near(range(4 + large)) else CLEAR
        )

    return painted(width, len(letters), colour_at)
