"""What the bytes of a save amount to. The browser runs this too, so it keeps to what MicroPython has."""

from gin.save.profile import Profile
from gin.save.reading import read_profile
from handheld.log import SIZE
from handheld.recover import open_journal

EMPTY = "is empty"
_TROUBLES = {"": "", "newer": "is from a newer release", "foreign": "is not a Pocket Gin save"}


def flash_of(data: bytes) -> bytearray:
    """The journal's part of a file, which may end early where the flash is blank."""
    return bytearray(data[:SIZE] + b"\xff" * (SIZE - len(data[:SIZE])))


def profile_in(data: bytes) -> Profile:
    return read_profile(open_journal(flash_of(data)))  # type: ignore[arg-type]


def ends_early(data: bytes) -> bool:
    """Whether a file may have lost records at its end. A whole one goes on with blank flash."""
    return 0 < len(data) < SIZE and data[-1] != 0xFF


def flaw_in(data: bytes) -> str:
    """Empty if the game would open it without a word. Otherwise it ends the sentence "The save ..."."""
    journal = open_journal(flash_of(data))  # type: ignore[arg-type]
    profile = read_profile(journal)
    if ends_early(data) and not (journal.end or profile.trouble):
        return "is cut short"
    if profile.trouble == "partly":
        # The game asks before it drops the damaged part, which a command cannot.
        return f"is partly damaged ({', '.join(profile.lost)}: `pocket-gin play --save` can keep the rest)"
    return _TROUBLES.get(profile.trouble, "is damaged") if profile.trouble or journal.blob else EMPTY
