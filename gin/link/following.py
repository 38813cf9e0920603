"""Checks what the friend's device says against the game here, and finds the friend's next move in it."""

from __future__ import annotations

import struct

from gin.link.pairing import CALLED_OFF, RESIGNED, Pairing, deal_of
from gin.link.standing import NO_SHARE, PLACE, Standing, fingerprint, hand_in_play, is_begun, place_of
from gin.robot.levels import FRIEND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.game import Game
    from gin.save.profile import Profile

# What can stop a game, besides RESIGNED and CALLED_OFF. The first two are told to the other device.
DIFFERENT = 3
ILLEGAL = 4
DIFFERENT_THERE = 5  # As the other device has found.
ILLEGAL_THERE = 6
OTHER_GAME = 7
OTHER_VERSION = 8
NOT_DEALT = 9  # The other device has not got the game, but nobody has moved in it.


class Word:
    """What is known of the friend: their next `move` or -1, any `trouble`, and their latest `remark`.

    `seated` tells that they have come to this hand. It is not dealt before then, so that nobody gets further
    ahead than one message can tell.
    """

    def __init__(self, profile: Profile, game: Game, message: bytes) -> None:
        self.move, self.remark, self.seated = -1, 0, False
        try:
            theirs = Standing(message)
        except ValueError:
            self.trouble = OTHER_VERSION if message else 0
            return
        self.remark = theirs.remark
        if theirs.game != Pairing(profile.link).seed[:4]:
            agreeing = theirs.offer and theirs.share != NO_SHARE  # It only lacks this side's share.
            self.trouble = OTHER_GAME if is_begun(game) else 0 if agreeing else NOT_DEALT
        elif theirs.left:
            self.trouble = RESIGNED if theirs.left == RESIGNED else CALLED_OFF
        elif theirs.trouble:
            self.trouble = ILLEGAL_THERE if theirs.trouble == ILLEGAL else DIFFERENT_THERE
        elif (
            not theirs.offer and theirs.now != theirs.ended and game.setup.levels[theirs.player % 2] != FRIEND
        ):
            self.trouble = OTHER_GAME  # It has a copy of this very save.
        else:
            self.trouble = self._compare(game, theirs)

    def _compare(self, game: Game, theirs: Standing) -> int:
        """A device that is behind is left to find any difference itself."""
        hand, view = hand_in_play(game), game.match.hand.view
        their_hand = struct.unpack(PLACE, theirs.now)[0]
        if their_hand < hand:
            return 0
        their_hand, count, last, mark = struct.unpack(
            PLACE, theirs.ended if their_hand > hand else theirs.now
        )
        moves, missed = bytes(view.moves), count - len(view.moves)
        if their_hand != hand or missed > 2 or (missed <= 0 and theirs.ended[:2] == place_of(game)[:2]):
            return DIFFERENT
        moves = moves + last[-missed:] if missed > 0 else moves[:count]
        if mark != fingerprint(game, moves):
            return DIFFERENT
        self.seated = True
        if missed > 0:
            if game.setup.levels[game.match.seats[view.turn]] != FRIEND:
                return DIFFERENT
            if view.refusal(last[-missed]):
                return ILLEGAL
            self.move = last[-missed]
        return 0


def close_hand(profile: Profile, game: Game) -> None:
    """The hand is over, and about to be scored and saved."""
    pairing = Pairing(profile.link)
    pairing.ended = place_of(game)
    profile.link, game.next_number = pairing.pack(), deal_of(pairing.seed, hand_in_play(game) + 1)
