"""The four card backs that trophies earn. They are made of long straight bands, to be kept as layers."""

from __future__ import annotations

from collections.abc import Callable

from .cards import EDGE, GOLD, PAPER
from .pixels import CLEAR, Picture, painted

# A design gives the colour at (across, down) from the middle, in a field that reaches to (side, end).
Design = Callable[[int, int, int, int], int]


def backs(width: int, height: int) -> list[Picture]:
    return [_back(width, height, design) for design in (_tartan, _emerald, _sunset, _champion)]


def _back(width: int, height: int, design: Design) -> Picture:
    border = 2 if width < 30 else 3

    def colour_at(x: int, y: int) -> int:
        inward = min(x, width - 1 - x), min(y, height - 1 - y)
        if inward == (0, 0):
            return CLEAR
        if min(inward) < border:
            return PAPER if min(inward) else EDGE
        side, end = (width - 1) // 2 - border, (height - 1) // 2 - border
        down = end + border - inward[1]
        return design(side + border - inward[0], down if 2 * y >= height else -down, side, end)

    return painted(width, height, colour_at)


def _tartan(across: int, down: int, side: int, _end: int) -> int:
    step = 16 if side > 12 else 8 if side > 6 else 6
    x, y = (abs((abs(at) + step // 2) % step - step // 2) for at in (across, down))
    if step // 2 in (x, y):
        return GOLD
    return (0xD02830, 0x901828, 0x501028)[(x < step // 4) + (y < step // 4)]


def _emerald(across: int, down: int, side: int, end: int) -> int:
    """A cut stone, in nested frames."""
    depth, step = min(side - across, end - abs(down)), 2 if side > 12 else 1
    stone = across // step + abs(down) // (2 * step) - side // (2 * step)
    if stone <= 0 and side > 2:
        return PAPER if stone == 0 else 0x50E0A0
    return 0x50E0A0 if depth == step else 0x085848 if depth < 3 * step else 0x109068


def _sunset(across: int, down: int, side: int, end: int) -> int:
    """The sun goes down over the sea."""
    horizon, radius = end // 4, side * 2 // 3 + 1
    if down > horizon:
        below = down - horizon
        return 0xFFB048 if below % 3 == 2 and across < radius - below // 2 else 0x282868
    if across**2 + (down - horizon) ** 2 < radius**2:
        return 0xFFF0A0
    return (0x582888, 0xA83890, 0xF06070, 0xFFB048)[4 * (down + end) // (end + horizon + 1)]


def _champion(across: int, down: int, side: int, end: int) -> int:
    """A gold crown on black."""
    reach, (x, y) = side * 2 // 3, (side - across, end - abs(down))
    if side < 4:  # No room for a frame as well.
        return GOLD if abs(down) < 2 or (down == -2 and across != 1) else 0x181420
    from_point = min(across, reach - across)
    if across <= reach and 2 * from_point - reach <= down <= reach * 2 // 3:
        return 0xD02830 if across + abs(down - reach // 4) <= side // 8 else GOLD
    inset = side // 8
    framed = min(x, y) == inset or (inset < min(x, y) and max(x, y) <= 2 * inset)
    return GOLD if framed else 0x181420
