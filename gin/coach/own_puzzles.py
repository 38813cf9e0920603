"""Positions in which the player went wrong, which wait in `profile.own_puzzles` until they are solved."""

from __future__ import annotations

import struct

from micropython import const

from gin.engine.hand import Hand
from gin.engine.moves import DRAW, STOCK, TAKE
from gin.engine.rules import BY_UPCARD, Rules
from gin.robot.style import STYLE_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from gin.save.profile import Profile

# Each is its size, the other player's style, and then the position: the deal number, the scores, and how many
# rules are not the standard ones. Those follow, and then the moves, without the draws that the throws imply.
_HEAD = "<I2HB"
_RULE = "<Bh"  # Its place in RULES, and its value.
_POSITION = 1 + STYLE_SIZE
ROOM = 200  # Bytes, for them all.
_HIGHEST_SCORE = const(9999)
# The rules that bear on a move, each with its highest value. A new one goes last. The pile is always open in
# a puzzle, since nobody has watched the cards go by.
RULES = (
    ("knock_limit", 20),
    ("target", 1000),
    ("gin_bonus", 100),
    ("undercut_bonus", 100),
    ("big_gin", 100),
    ("fiftieth_card", 1),
    ("spade_doubles", 1),
    ("ace_limit", 1),
    ("eleven_cards", 1),
)


def keep_own_puzzle(profile: Profile, hand: Hand, style: Sequence[int]) -> None:
    """`hand` is as it stood before the costly move. The oldest make way, and the caller saves."""
    view, usual, changes = hand.views[0], Rules(), []
    for place, (rule, _) in enumerate(RULES):
        if getattr(view.rules, rule) != getattr(usual, rule):
            changes.append(struct.pack(_RULE, place, getattr(view.rules, rule)))
    moves = bytes([move for move in view.moves[:-1] if move != STOCK]) + view.moves[-1:]
    position = struct.pack(_HEAD, hand.number, *(view.scores + (len(changes),))) + b"".join(changes) + moves
    kept, size = _split(profile), _POSITION + len(position)
    if size <= ROOM and position not in [packed[_POSITION:] for packed in kept]:
        kept.append(bytes((size,)) + bytes(style) + position)
        while sum(map(len, kept)) > ROOM:
            kept.pop(0)
        profile.own_puzzles = b"".join(kept)


def waiting(profile: Profile) -> Iterator[bytes]:
    """Those that are whole, the oldest first, each for `unpacked`."""
    for packed in _split(profile):
        try:
            unpacked(packed)
        except ValueError:
            continue
        yield packed


def unpacked(packed: bytes) -> tuple[Hand, bytes]:
    """(the hand, the style). Raises ValueError if it is damaged."""
    rules, start, step = Rules(), _POSITION + struct.calcsize(_HEAD), struct.calcsize(_RULE)
    number, first, dealer, changes = struct.unpack_from(_HEAD, packed + bytes(start), _POSITION)
    end = start + step * changes
    if end > len(packed) or max(first, dealer) > _HIGHEST_SCORE:
        raise ValueError
    for at in range(start, end, step):
        place, value = struct.unpack_from(_RULE, packed, at)
        if place >= len(RULES) or not (0 if place else BY_UPCARD) <= value <= RULES[place][1]:
            raise ValueError
        setattr(rules, RULES[place][0], value)
    hand = Hand(number, rules, (first, dealer))
    for move in packed[end:]:
        if hand.view.phase == DRAW and move not in (STOCK, TAKE):
            hand.play(STOCK)
        hand.play(move)
    if hand.over:
        raise ValueError
    return hand, packed[1:_POSITION]


def put_away(profile: Profile, packed: bytes, solved: bool) -> None:
    """One that was missed goes behind the others."""
    others = [other for other in _split(profile) if other != packed]
    profile.own_puzzles = b"".join(others) + (b"" if solved else packed)


def _split(profile: Profile) -> list[bytes]:
    found, rest = [], profile.own_puzzles
    while rest and 0 < rest[0] <= len(rest):
        found.append(rest[: rest[0]])
        rest = rest[rest[0] :]
    return found
