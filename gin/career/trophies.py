"""Which trophies a player has, and the cloths and card backs that they have earned."""

from __future__ import annotations

from gin.career.lists import TROPHIES_WON, keep_rows, rows_of
from gin.files import read_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from gin.save.profile import Profile

# Saves hold a bit for each, so a new one goes last. trophies.txt has their words, by number.
WENT_GIN = 0
UNDERCUT_THEM = 1
LAST_LAUGH = 2
HANGER_ON = 3
ELEVEN_UP = 4
EXPRESS = 5
WINDFALL = 6
LONG_ROAD = 7
PHOTO_FINISH = 8
FIRST_WIN = 9
SHUTOUT = 10
COMEBACK = 11
HOT_STREAK = 12
GIANT_KILLER = 13
FAULTLESS = 14
ABOVE_PAR = 15
HOUSE_CHAMP = 16
LOCAL_HERO = 17
NIGHT_OWL = 18
CHAMPION = 19
GRANDMASTER = 20
TROPHIES = 21  # How many there are.

FOR_CLUBS = (HOUSE_CHAMP, LOCAL_HERO, NIGHT_OWL, CHAMPION)
# The trophies that earn each card back after the first. Those for the clubs earn the cloths.
_FOR_BACKS = (WENT_GIN, LAST_LAUGH, FAULTLESS, ABOVE_PAR)


def trophies_of(profile: Profile) -> list[int]:
    return _listed(_bits_won(profile))


def award(profile: Profile, trophies: Iterable[int]) -> None:
    had = _bits_won(profile)
    new = sum(1 << trophy for trophy in trophies) & ~had
    if new:
        profile.news |= new
        keep_rows(profile, TROPHIES_WON, [[had | new]])


def next_to_tell(profile: Profile) -> int:
    """There must be `profile.news`."""
    return _listed(profile.news)[0]


def mark_as_told(profile: Profile, trophy: int) -> None:
    profile.news &= ~(1 << trophy)
    profile.save()


def name_and_deed(trophy: int) -> list[str]:
    return read_line("career/trophies.txt", 0, str(trophy))[0].split("|")


def prize_for(trophy: int) -> str:
    return "cloth" if trophy in FOR_CLUBS else "card back" if trophy in _FOR_BACKS else ""


def earned(profile: Profile, setting: str, choice: int) -> bool:
    """Whether the player may have this choice of a setting. Most settings are no prizes."""
    needs = FOR_CLUBS if setting == "felt" else _FOR_BACKS if setting == "back" else ()
    return not (needs and choice) or needs[choice - 1] in trophies_of(profile)


def _bits_won(profile: Profile) -> int:
    return sum(bits for (bits,) in rows_of(profile, TROPHIES_WON))


def _listed(bits: int) -> list[int]:
    return [trophy for trophy in range(TROPHIES) if bits >> trophy & 1]
