"""How far the player has come on the tour, and so which robots they may choose for a free game."""

from __future__ import annotations

from gin.career.lists import TOUR_STANDING, keep_rows, rows_of
from gin.career.trophies import FOR_CLUBS, award
from gin.robot.levels import EXPERT, PERSON, ROBOT_NAMES
from gin.robot.rivals import CLUBS, club_members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile


def has_beaten(profile: Profile, level: int) -> bool:
    _, beaten = _standing(profile)
    return bool(beaten >> level & 1)


def clubs_beaten(profile: Profile) -> int:
    """Which is also the last club that is open, until all are beaten."""
    (_, beaten), club = _standing(profile), 0
    while club < CLUBS and all(beaten >> level & 1 for level in club_members(club)):
        club += 1
    return club


def meet(profile: Profile, level: int, won: bool = False) -> None:
    met, beaten = _standing(profile)
    keep_rows(profile, TOUR_STANDING, [[met | 1 << level, beaten | won << level]])
    award(profile, FOR_CLUBS[: clubs_beaten(profile)])


def opponents(profile: Profile) -> list[int]:
    """The robots that may sit in a free game. The four levels never have to be met first."""
    met, _ = _standing(profile)
    return [level for level in range(len(ROBOT_NAMES)) if level <= EXPERT or met >> level & 1]


def next_opponent(profile: Profile, level: int, way: int) -> int:
    """One on or back among the `opponents`, and a person."""
    levels = [PERSON] + opponents(profile)
    return levels[(levels.index(level) + way) % len(levels)] if level in levels else levels[min(way, 0)]


def _standing(profile: Profile) -> list[int]:
    """[the rivals met, those beaten], a bit for each."""
    return (rows_of(profile, TOUR_STANDING) or [[0, 0]])[0]
