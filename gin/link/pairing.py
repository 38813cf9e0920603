"""What is saved of the latest linked game beside the game itself, and outlasts it."""

from __future__ import annotations

import struct

from micropython import const

from gin.engine.shuffle import DEALS
from gin.link.digest import digest

PAIRING_SIZE = const(45)
_SAVED = "<3s16s16s9sB"
# How a player has left a game unfinished.
RESIGNED = 1
CALLED_OFF = 2


class Pairing:
    """The `seed` gives every deal, and this player's `share` went into it.

    `ended` is where the last finished hand stood, and `left` tells if this player has left the game. The
    friend may have yet to hear of either. `initials` are this player's, for the next game too.
    """

    def __init__(self, saved: bytes) -> None:
        fields = struct.unpack_from(_SAVED, saved + bytes(PAIRING_SIZE))
        self.initials, self.seed, self.share, self.ended, self.left = fields

    def pack(self) -> bytes:
        return struct.pack(_SAVED, self.initials, self.seed, self.share, self.ended, self.left)


def deal_of(seed: bytes, hand: int) -> int:
    """The number of a game's deal, counting its hands from 1."""
    return int.from_bytes(digest(seed + struct.pack("<I", hand)), "little") % DEALS
