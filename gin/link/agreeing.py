"""Agreeing on a new game, and on cards that neither side can choose.

Each side offers the digest of a random share. Once both players have accepted the same terms, each shows its
share, and the deals come from the two together.
"""

from __future__ import annotations

import os
import struct
from binascii import crc32

from gin.engine.match import first_seats
from gin.engine.rules import RULE_SETS, Rules
from gin.link.digest import DIGEST_SIZE, digest
from gin.link.pairing import Pairing, deal_of
from gin.link.standing import NO_SHARE, Standing, linked_game, standing_of
from gin.play.game import LINKED, Event, Game
from gin.play.setup import LETTERS, Setup
from gin.play.shelf import take_down
from gin.robot.levels import FRIEND, PERSON
from gin.save.bookmark import TABLE
from gin.save.games import checked_setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile

_OFFER = (
    "<16s2B4s"  # The share's digest, the rank, the wish for hints, and the terms accepted. A set-up follows.
)
_NOT_ACCEPTED = bytes(4)
UNRANKED = -1
# What `hear` can find, besides silence or an offer.
BUSY = 1
UNKNOWN_VERSION = 2
UNSOUND = 3
DEALT = 4


class Offer:
    """The side with the higher `rank` invites. `setup` has this side's rules, and its initials come first."""

    def __init__(self, setup: Setup, hints: bool) -> None:
        self.setup, self.hints, self.rank = setup, hints, UNRANKED
        self.commitment = b""
        self.accepted = _NOT_ACCEPTED


class Terms:
    """`written` is the same on both devices, and `mark` stands for it in a message."""

    def __init__(self, own: Offer, theirs: Offer) -> None:
        self.inviting = _precedence(own) > _precedence(theirs)
        inviter, guest = (own, theirs) if self.inviting else (theirs, own)
        self.setup = setup = Setup(inviter.setup.pack())
        setup.players, setup.initials[1] = 2, _told_apart(guest.setup.initials[0], setup.initials[0])
        self.hints, self.their_commitment = own.hints and theirs.hints, theirs.commitment
        self.written = setup.pack() + bytes((self.hints,)) + inviter.commitment + guest.commitment
        self.mark = struct.pack("<I", crc32(self.written) | 1)
        setup.levels = ([PERSON, FRIEND] if self.inviting else [FRIEND, PERSON]) + [PERSON] * 2


class Talks:
    """This side's `offer` and the friend's, if any. `agreed` are the terms that this player has accepted."""

    def __init__(self, profile: Profile, last: Game | None) -> None:
        """The rules are those of the `last` game, or else those set up for the next."""
        usual, setup = Setup(profile.setup), Setup()
        initials = "".join(
            [chr(letter) for letter in Pairing(profile.link).initials if chr(letter) in LETTERS]
        )
        setup.rules, setup.initials[0] = (
            (last.setup if last else usual).rules,
            initials.strip() or usual.initials[0],
        )
        self.offer = Offer(setup, bool(last and last.event.hints))
        self.theirs: Offer | None = None
        self.agreed: Terms | None = None
        self.share, self.shown = b"", False
        _draw_share(self)


def begin_talks(profile: Profile, last: Game | None) -> Talks:
    """From now on the save has to allow for a linked game."""
    profile.link = Pairing(profile.link).pack()
    profile.save()
    return Talks(profile, last)


def message_of(profile: Profile, talks: Talks) -> bytes:
    """Nothing is offered until it is known who invites."""
    offer, standing = talks.offer, standing_of(profile, share=talks.share if talks.shown else NO_SHARE)
    if offer.rank == UNRANKED:
        return standing
    accepted = talks.agreed.mark if talks.agreed else _NOT_ACCEPTED
    return (
        standing
        + struct.pack(_OFFER, offer.commitment, offer.rank, offer.hints, accepted)
        + offer.setup.pack()
    )


def hear(profile: Profile, talks: Talks, message: bytes) -> int:
    """Takes in what the other device says, if anything. Returns what it has found."""
    talks.theirs = None
    try:
        theirs = Standing(message)
    except ValueError:
        return UNKNOWN_VERSION if message else 0
    if linked_game(profile) and theirs.game == Pairing(profile.link).seed[:4]:
        return DEALT
    try:
        offer = _offer_in(theirs)
    except ValueError:
        return UNSOUND
    if offer and offer.commitment != talks.offer.commitment:  # Or else it is an echo.
        talks.theirs = offer
        if talks.offer.rank == UNRANKED:
            talks.offer.rank = int(not offer.rank)  # Whoever was there first invites.
    terms = talks.agreed
    if terms and _both_have_shown(talks, terms, theirs):
        _deal(profile, talks, terms, theirs.share)
        return DEALT
    return 0 if offer else BUSY


def _both_have_shown(talks: Talks, terms: Terms, theirs: Standing) -> bool:
    """Shows this side's share once the friend has accepted the terms, and withdraws if they have changed."""
    if talks.theirs and Terms(talks.offer, talks.theirs).written == terms.written:
        talks.shown |= talks.theirs.accepted == terms.mark
        return talks.theirs.accepted == terms.mark and theirs.share != NO_SHARE
    if talks.shown and not theirs.offer and digest(theirs.share) == terms.their_commitment:
        return True  # The friend has dealt already.
    withdraw(talks)
    return False


def withdraw(talks: Talks) -> None:
    """A share that has been shown is never used again, or the friend could choose one to suit it."""
    talks.agreed = None
    if talks.shown:
        _draw_share(talks)


def turn_rules(profile: Profile, talks: Talks, rules: Rules, way: int) -> None:
    """On from these. The player's own lie in the place of their rule set. Whoever chooses rules invites."""
    own, name = Setup(profile.setup).rules, RULE_SETS[(RULE_SETS.index(rules.name) + way) % len(RULE_SETS)]
    talks.offer.setup.rules = own if own.name == name else Rules(name)
    talks.offer.rank = min(max(talks.offer.rank, talks.theirs.rank + 1 if talks.theirs else 1), 255)


def keep_initials(profile: Profile, talks: Talks, initials: str) -> None:
    pairing = Pairing(profile.link)
    talks.offer.setup.initials[0], pairing.initials = initials, initials.encode()
    profile.link = pairing.pack()
    profile.save()


def _draw_share(talks: Talks) -> None:
    talks.share, talks.shown = os.urandom(DIGEST_SIZE), False
    talks.offer.commitment = digest(talks.share)


def _offer_in(theirs: Standing) -> Offer | None:
    """Raises ValueError at one that no honest device makes."""
    packed, size = theirs.offer, struct.calcsize(_OFFER)
    if not packed:
        return None
    if len(packed) != size + len(Setup().pack()) or packed[size] >= len(RULE_SETS):
        raise ValueError("no such offer")
    commitment, rank, hints, accepted = struct.unpack_from(_OFFER, packed)
    if theirs.share != NO_SHARE and digest(theirs.share) != commitment:
        raise ValueError("not the share that was promised")
    offer = Offer(checked_setup(packed[size:]), bool(hints))
    offer.commitment, offer.rank, offer.accepted = commitment, rank, accepted
    return offer


def _precedence(offer: Offer) -> bytes:
    return bytes((offer.rank,)) + offer.setup.pack() + offer.commitment


def _told_apart(initials: str, taken: str) -> str:
    """The guest's. Two who have not set theirs are P1 and P2."""
    if initials != taken:
        return initials
    return "P2" if taken == "P1" else taken[:2] + ("3" if taken[2:] == "2" else "2")


def _deal(profile: Profile, talks: Talks, terms: Terms, their_share: bytes) -> None:
    """It takes the place of a linked game that is over, or in which nobody has moved."""
    pairing = Pairing(profile.link[:3])
    shares = talks.share + their_share if terms.inviting else their_share + talks.share
    pairing.seed, pairing.share = digest(shares + terms.mark), talks.share
    number = deal_of(pairing.seed, 1)
    take_down(profile, LINKED)
    profile.game = game = Game(terms.setup, first_seats(2, number), number)
    game.event = Event(LINKED)
    game.event.hints = terms.hints
    profile.link, profile.place = pairing.pack(), TABLE
    profile.save()
