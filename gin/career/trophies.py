"""Which trophies a player has, and the cloths and card backs that they have earned."""

from __future__ import annotations

from gin.career.lists import keep_rows, rows_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile

# A trophy is a bit, in the order of gin/coach/text/trophies.txt. Saves hold them, so a new one goes last.
# First come the nine of a hand and the five of a game, which gin.career.deeds judges.
FAULTLESS = 14
BEAT_PAR = 15
CLUBS_BEATEN = 16  # The first of four.
TROPHIES = 20
# For each of these settings, the trophies that earn its choices after the first.
PRIZES = {"felt": (16, 17, 18, 19), "back": (0, 2, FAULTLESS, BEAT_PAR)}


def trophies_of(profile: Profile) -> int:
    return sum(row[0] for row in rows_of(profile, "trophies"))


def award(profile: Profile, trophies: int) -> None:
    had = trophies_of(profile)
    if trophies & ~had:
        profile.news |= trophies & ~had
        keep_rows(profile, "trophies", [[had | trophies]])


def earned(profile: Profile, setting: str, choice: int) -> bool:
    return not choice or bool(trophies_of(profile) >> PRIZES[setting][choice - 1] & 1)
