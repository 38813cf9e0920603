"""The twelve robots and their four clubs. A robot is a row of rivals.txt, and its level is that row's place.

Saved games hold levels, so the rows never change places. They are all as long as the heading.
Twelve more follow, in the same order: each robot as it plays in the harder season, when it is `seasoned`.
"""

from __future__ import annotations

from gin.engine.rules import Rules
from gin.files import GIN_FOLDER

CLUBS = 4


def _rows(first: int = 0, count: int = 12) -> list[list[str]]:
    """Four columns of each, and then its habits as one. A board is slow at `readline` and at `split`."""
    with open(GIN_FOLDER + "robot/rivals.txt", "rb") as file:
        size = len(file.readline())
        file.seek(size * (first + 1))
        return [file.read(size).decode().split(None, 4) for _ in range(count)]


def title_of(level: int) -> str:
    return _rows(level, 1)[0][1]


def rating_of(level: int, seasoned: bool = False) -> int:
    """On the Elo scale, with Cog at 1000."""
    return int(_rows(level + 12 * seasoned, 1)[0][3])


def habits_of(level: int, seasoned: bool) -> list[int]:
    """The columns after the rating, for `gin.robot.habits`."""
    return [int(word) for word in _rows(level + 12 * seasoned, 1)[0][4].split()]


def club_members(club: int) -> list[int]:
    """Their levels, weakest first."""
    members = [(int(row[3]), level) for level, row in enumerate(_rows()) if int(row[2]) == club]
    return [level for _, level in sorted(members)]


def club_name(club: int) -> str:
    return "Kitchen Table|Tulsa Diner|Night Train|Championship".split("|")[club]


def club_rules(club: int) -> Rules:
    rules = Rules(("standard", "oklahoma", "straight", "hollywood")[club])
    rules.target = (50, 100, 100, 100)[club]
    return rules
