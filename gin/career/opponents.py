"""Which robots the player has met on the tour, and so may choose for a free game."""

from __future__ import annotations

from gin.career.lists import rows_of
from gin.robot.levels import PERSON, ROBOT_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile


def standing(profile: Profile) -> list[int]:
    """[the rivals met, those beaten], a bit for each."""
    return (rows_of(profile, "tour") or [[0, 0]])[0]


def opponents(profile: Profile) -> list[int]:
    """The robots that may sit in a free game. The four levels never have to be met first."""
    met = standing(profile)[0]
    return [level for level in range(len(ROBOT_NAMES)) if level < 4 or met >> level & 1]


def next_opponent(profile: Profile, level: int, way: int) -> int:
    """One on or back among the `opponents`, and a person."""
    levels = [PERSON] + opponents(profile)
    return levels[(levels.index(level) + way) % len(levels)] if level in levels else levels[min(way, 0)]
