"""What the bytes of a save amount to."""

from gin.save.profile import Profile
from handheld.journal import Journal
from sim.nvm import Nvm

EMPTY = "is empty"
_TROUBLES = {"": "", "newer": "is from a newer release", "foreign": "is not a Pocket Gin save"}


def flaw_in(data: bytes) -> str:
    """Empty if the game would open it without a word. Otherwise it ends the sentence "The save ..."."""
    journal = Journal(Nvm("rp2040", data))
    profile = Profile(journal)
    if profile.trouble == "partly":
        # The game asks before it drops the damaged part, which a command cannot.
        return f"is partly damaged ({', '.join(profile.lost)}: `pocket-gin play --save` can keep the rest)"
    return _TROUBLES.get(profile.trouble, "is damaged") if profile.trouble or journal.blob else EMPTY
