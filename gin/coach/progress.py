"""What the coach remembers of the player: lessons, puzzles and reviews. Any saved values are harmless."""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.save.profile import Profile

_SAVED = "<4B5sHB16s2B6s5s27s2B"
PROGRESS_SIZE = 70
LESSONS = 8


class Progress:
    """Figures that are newer than the save start at zero.

    `mistakes` counts each of the five common ones. `reviews` has, for each of eight games from the latest,
    its sound moves and then all its moves. The score sheet's length and checksum tell that game again.
    gin.coach.puzzles explains `theme` and the fields after it.
    """

    def __init__(self, saved: bytes) -> None:
        fields = struct.unpack_from(_SAVED, saved + bytes(PROGRESS_SIZE))
        self.lessons_done = [lesson for lesson in range(LESSONS) if fields[0] >> lesson & 1]
        self.puzzles_tried, self.streak, self.best_streak = fields[1:4]
        self.mistakes, self.sheet_length, self.sheet_checksum, self.reviews = fields[4:8]
        self.first_game_done, self.theme, self.places, self.missed = fields[8:12]
        self.solved, self.own_solved, self.own_wait = fields[12:]

    def pack(self) -> bytes:
        fields = sum(1 << lesson for lesson in set(self.lessons_done)), self.puzzles_tried, self.streak
        reviews = self.best_streak, self.mistakes, self.sheet_length, self.sheet_checksum, self.reviews
        rest = self.first_game_done, self.theme, self.places, self.missed
        solved = self.solved, self.own_solved, self.own_wait
        return struct.pack(_SAVED, *(fields + reviews + rest + solved))


def save_progress(profile: Profile, progress: Progress) -> None:
    profile.coach = progress.pack()
    profile.save()


def finish_lesson(profile: Profile, lesson: int) -> None:
    progress = Progress(profile.coach)
    progress.lessons_done.append(lesson)
    save_progress(profile, progress)


def finish_first_game(profile: Profile) -> None:
    progress = Progress(profile.coach)
    progress.first_game_done, profile.first_game = True, b""
    save_progress(profile, progress)


def count_review(progress: Progress, sheet: bytes, sound: int, moves: int, mistakes: Sequence[int]) -> None:
    """`sheet` is the game's score sheet as it is saved, which only grows while the game lasts."""
    known, reviews = progress.sheet_length, progress.reviews
    if not (0 < known < len(sheet) and _checksum(sheet[:known]) == progress.sheet_checksum):
        reviews = bytes(2) + reviews[:-2]
    progress.sheet_length, progress.sheet_checksum = len(sheet), _checksum(sheet)
    progress.reviews = _added(reviews, (sound, moves), 255) + reviews[2:]
    progress.mistakes = _added(progress.mistakes, mistakes, 40)  # A low ceiling lets a mended habit fade.


def forget_reviews(progress: Progress) -> None:
    progress.mistakes, progress.reviews = bytes(len(progress.mistakes)), bytes(len(progress.reviews))
    progress.sheet_length = progress.sheet_checksum = 0


def commonest(progress: Progress) -> int:
    """Which of the five mistakes, or -1 for none."""
    counts = list(progress.mistakes)
    return counts.index(max(counts)) if any(counts) else -1


def accuracies(progress: Progress) -> list[int]:
    """In percent, for recent games, the oldest first."""
    games = [progress.reviews[at : at + 2] for at in range(len(progress.reviews) - 2, -2, -2)]
    return [min(100 * sound // moves, 100) for sound, moves in games if moves]


def average_accuracy(progress: Progress) -> int:
    games = accuracies(progress)
    return sum(games) // len(games)


def _added(counts: bytes, more: Sequence[int], most: int) -> bytes:
    """Halves all the counts together when one grows too large, which keeps their proportions."""
    sums = [count + extra for count, extra in zip(counts, more)]
    while max(sums) > most:
        sums = [count // 2 for count in sums]
    return bytes(sums)


def _checksum(data: bytes) -> int:
    total = 0
    for byte in data:
        total = (total * 31 + byte + 1) % 251
    return total
