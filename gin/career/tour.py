"""How far the player has come on the tour, and so which robots they may choose for a free game.

The second season goes round the same clubs again, so there are twice as many stops as clubs.
"""

from __future__ import annotations

from micropython import const

from gin.career.lists import SEASONS, TOUR_STANDING, keep_rows, rows_of
from gin.career.statistics import Record
from gin.career.trophies import FOR_CLUBS, GRANDMASTER, award
from gin.robot.levels import EXPERT, PERSON, ROBOT_NAMES
from gin.robot.rivals import CLUBS, club_members
from gin.save.bookmark import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile

_RIVALS = const(12)
_EVERYONE = const(0xFFF)  # A bit for each.


def has_beaten(profile: Profile, level: int, seasoned: bool = False) -> bool:
    _, beaten, _, _ = _standing(profile)
    return bool(beaten >> level + _RIVALS * seasoned & 1)


def has_scouted(profile: Profile, level: int) -> bool:
    """Any game earns the rival's scouting note, won or lost."""
    return has_beaten(profile, level) or Record(profile.records, level).games > 0


def stops_beaten(profile: Profile) -> int:
    """Which is also the last stop that is open, until all are beaten."""
    _, beaten, _, _ = _standing(profile)
    return [beaten & rivals == rivals for rivals in _stops() + [-1]].index(False)


def title_to_tell(profile: Profile) -> int:
    """The season, 1 or 2, whose champion the player is and has yet to be told so. Otherwise 0."""
    (_, _, _, told), titles = _standing(profile), stops_beaten(profile) // CLUBS
    return titles if titles > told else 0


def mark_title_as_told(profile: Profile, season: int) -> None:
    met, beaten, spent, _ = _standing(profile)
    _keep_standing(profile, met, beaten, spent, season)
    profile.place = TABLE
    profile.save()


def meet(profile: Profile, level: int, won: bool = False, seasoned: bool = False) -> None:
    """Only the win that completes a club earns its trophy."""
    met, beaten, spent, told = _standing(profile)
    win = won << level + _RIVALS * seasoned
    beaten, spent, news = beaten | win, spent & ~win, profile.news
    _keep_standing(profile, met | 1 << level, beaten, spent, told)
    for stop, rivals in enumerate(_stops()):
        if rivals & win and rivals & beaten & ~spent == rivals:
            award(profile, [FOR_CLUBS[stop % CLUBS]] + [GRANDMASTER] * (stop == 2 * CLUBS - 1))
            if stop % CLUBS == CLUBS - 1 and told <= seasoned:
                profile.news = news  # The champion's page tells of these.


def spend_wins(profile: Profile) -> None:
    """The rivals stay beaten, but must be beaten again for a trophy."""
    met, beaten, _, told = _standing(profile)
    _keep_standing(profile, met, beaten, beaten, told)


def opponents(profile: Profile) -> list[int]:
    """The robots that may sit in a free game. The four levels never have to be met first."""
    met, _, _, _ = _standing(profile)
    return [level for level in range(len(ROBOT_NAMES)) if level <= EXPERT or met >> level & 1]


def next_opponent(profile: Profile, level: int, way: int) -> int:
    """One on or back among the `opponents`, and a person."""
    levels = [PERSON] + opponents(profile)
    return levels[(levels.index(level) + way) % len(levels)] if level in levels else levels[min(way, 0)]


def _stops() -> list[int]:
    """The bits of each one's rivals."""
    clubs = [sum(1 << level for level in club_members(club)) for club in range(CLUBS)]
    return clubs + [rivals << _RIVALS for rivals in clubs]


def _standing(profile: Profile) -> tuple[int, int, int, int]:
    """(the rivals met, those beaten, those whose defeat is spent, how many titles have been told).

    A rival has a bit in each of the first three, and in the second and third another for the second season.
    """
    met, beaten = (rows_of(profile, TOUR_STANDING) or [[0, 0]])[0]
    again, spent, told = (rows_of(profile, SEASONS) or [[0, 0, 0]])[0]
    return met, beaten & _EVERYONE | (again & _EVERYONE) << _RIVALS, spent, told


def _keep_standing(profile: Profile, met: int, beaten: int, spent: int, told: int) -> None:
    later = [beaten >> _RIVALS, spent, told]
    keep_rows(profile, TOUR_STANDING, [[met, beaten & _EVERYONE]])
    keep_rows(profile, SEASONS, [later] * any(later))
