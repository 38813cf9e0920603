"""How far the player has come on the tour."""

from __future__ import annotations

from gin.career.lists import keep_rows
from gin.career.opponents import standing
from gin.career.trophies import CLUBS_BEATEN, award
from gin.robot.rivals import club_members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile


def clubs_beaten(profile: Profile) -> int:
    """Which is also the last club that is open, until all four are beaten."""
    beaten, club = standing(profile)[1], 0
    while club < 4 and all(beaten >> level & 1 for level in club_members(club)):
        club += 1
    return club


def meet(profile: Profile, level: int, won: bool = False) -> None:
    met, beaten = standing(profile)
    keep_rows(profile, "tour", [[met | 1 << level, beaten | won << level]])
    award(profile, (1 << clubs_beaten(profile)) - 1 << CLUBS_BEATEN)
