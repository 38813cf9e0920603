"""The coach's saved bytes. docs/coach.md has the layout; any values are harmless."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LESSONS = 0  # A bit for each that is done.
PUZZLE = 1  # How many have been tried.
STREAK = 2
BEST_PUZZLE_STREAK = 3
MISTAKES = 4  # Five counts.
_SHEET = const(9)  # The score sheet's length and checksum when a hand last counted, to know the game again.
_GAMES = const(12)  # (sound moves, moves) for each of eight games, the latest first.
_END = const(28)
FIRST_GAME = 28  # 1 once it has been played. gin.coach.puzzles has the bytes after it.


def count_puzzle(saved: bytearray, solved: bool) -> None:
    saved[PUZZLE] = (saved[PUZZLE] + 1) % 256
    saved[STREAK] = min(saved[STREAK] + 1, 255) if solved else 0
    saved[BEST_PUZZLE_STREAK] = max(saved[BEST_PUZZLE_STREAK], saved[STREAK])


def count_review(saved: bytearray, sheet: bytes, sound: int, moves: int, mistakes: Sequence[int]) -> None:
    """`sheet` is the game's score sheet as it is saved, which only grows while the game lasts."""
    known = saved[_SHEET] + 256 * saved[_SHEET + 1]
    if not (0 < known < len(sheet) and _checksum(sheet[:known]) == saved[_SHEET + 2]):
        saved[_GAMES:_END] = bytes(2) + saved[_GAMES : _END - 2]
    saved[_SHEET:_GAMES] = bytes((len(sheet) & 255, len(sheet) >> 8 & 255, _checksum(sheet)))
    _add(saved, _GAMES, (sound, moves), 255)
    # A low ceiling lets a habit that has been mended fade away.
    _add(saved, MISTAKES, mistakes, 40)


def commonest(saved: bytearray) -> int:
    """Which of the five mistakes, or -1 for none."""
    counts = list(saved[MISTAKES:_SHEET])
    return counts.index(max(counts)) if any(counts) else -1


def accuracies(saved: bytearray) -> list[int]:
    """In percent, for recent games, the oldest first."""
    places = range(_END - 2, _GAMES - 2, -2)
    return [min(100 * saved[at] // saved[at + 1], 100) for at in places if saved[at + 1]]


def _add(saved: bytearray, at: int, counts: Sequence[int], most: int) -> None:
    """Halves all the counts together when one grows too large, which keeps their proportions."""
    sums = [saved[at + index] + count for index, count in enumerate(counts)]
    while max(sums) > most:
        sums = [count // 2 for count in sums]
    saved[at : at + len(sums)] = bytes(sums)


def _checksum(data: bytes) -> int:
    total = 0
    for byte in data:
        total = (total * 31 + byte + 1) % 251
    return total
