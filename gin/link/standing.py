"""The one message of the link: how things stand on this device. docs/link.md has its bytes."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from gin.link.pairing import Pairing
from gin.play.game import LINKED
from gin.robot.levels import PERSON
from gin.save.folding import hands_folded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.game import Game
    from gin.save.profile import Profile

PROTOCOL = const(1)  # Its version. Raise it for any change to a message, a set-up's bytes or the rules.
NO_SHARE = bytes(16)
PLACE = "<HB2s4s"  # The hand from 1, how many moves it has had, the last two, and its `fingerprint`.
_STANDING = "<B4s4B9s9s16s"


class Standing:
    """`game` names the latest linked game, and `player` is the sender. `now` and `ended` are places.

    A sender who is setting up a new game adds an `offer`, and the `share` is then the new game's.
    """

    def __init__(self, message: bytes) -> None:
        """Raises ValueError if it is of another version."""
        size = struct.calcsize(_STANDING)
        if len(message) < size or message[0] != PROTOCOL:
            raise ValueError("another version of the link")
        fields = struct.unpack_from(_STANDING, message)
        self.game, self.player, self.left, self.trouble, self.remark = fields[1:6]
        self.now, self.ended, self.share = fields[6:]
        self.offer = message[size:]


def standing_of(profile: Profile, remark: int = 0, trouble: int = 0, share: bytes | None = None) -> bytes:
    pairing, game = Pairing(profile.link), linked_game(profile)
    return struct.pack(
        _STANDING,
        PROTOCOL,
        pairing.seed[:4],
        game.setup.levels.index(PERSON) if game else 0,
        pairing.left,
        trouble,
        remark,
        place_of(game) if game else pairing.ended,
        pairing.ended,
        share or pairing.share,
    )


def linked_game(profile: Profile) -> Game | None:
    """The unfinished one on the table."""
    game = profile.game
    return game if game and game.kind == LINKED and not game.over else None


def hand_in_play(game: Game) -> int:
    return hands_folded(game.match.sheet) + len(game.match.sheet) + 1


def is_begun(game: Game) -> bool:
    return bool(len(game.match.sheet) or game.match.hand.view.moves)


def place_of(game: Game) -> bytes:
    """A player makes at most two moves in a row, so this tells all that the friend can have missed."""
    moves = bytes(game.match.hand.view.moves)
    return struct.pack(
        PLACE, hand_in_play(game), len(moves), (b"\0\0" + moves)[-2:], fingerprint(game, moves)
    )


def fingerprint(game: Game, moves: bytes) -> bytes:
    """Of the rules, the score, the seats and the deal of the hand in play, after these moves."""
    match = game.match
    dealt = struct.pack("<BI2H", match.seats[0], match.hand.number, *match.hand.views[0].scores)
    # The first bytes of a set-up say who sits at this device, and so differ on the other.
    return struct.pack("<I", crc32(game.setup.pack()[6:] + match.sheet.lines[-2:] + dealt + moves))
