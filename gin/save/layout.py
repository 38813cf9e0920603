"""The save as a table of parts, from which offsets are computed. See docs/journal.md.

It begins with the version (1 byte), the number of parts (1) and each part's size (2). Numbers are
little-endian. The module that owns a part defines its bytes:

    link                              gin.link.pairing
    position                          gin.coach.position
    evening                           gin.score_pad.evening
    own_puzzles                       gin.coach.own_puzzles
    folded                            gin.save.folding
    first_game                        gin.play.first_game
    bookmark                          gin.save.bookmark
    those of SHELF                    gin.play.shelf
    career                            gin.career.lists
    settings                          gin.options.settings
    setup, pad_setup, game_setup      gin.play.setup
    records                           gin.career.statistics
    coach                             gin.coach.progress
    lines, pad_lines                  gin.engine.sheet
    the rest                          gin.save.games

A part is empty while there is nothing to keep in it. A new part needs a check in gin.save.reading.
"""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    Parts = dict[str, bytes]

VERSION = 2
SHELF = "free_game", "tour_match", "set_game", "linked_game"  # By kind. Each is a save with only a game.

# As they lie in a save, after the version, their count and their sizes. The moves of the hand in play follow,
# so that saving a move is appending a byte. A new part goes first: an older save then simply lacks it.
PARTS = (
    "link",
    "linked_game",
    "position",
    "evening",
    "own_puzzles",
    "folded",
    "first_game",
    "bookmark",
    "free_game",
    "tour_match",
    "set_game",
    "career",
    "event",
    "settings",
    "setup",
    "records",
    "coach",
    "pad_setup",
    "pad_lines",
    "game_setup",
    "deal",
    "styles",
    "lines",
    "last_hand",
    "orders",
)


def in_pieces(parts: Mapping[str, bytes | bytearray]) -> list[bytes | bytearray]:
    """The save, with nothing copied. A part that is left out is empty."""
    pieces = [parts.get(name, b"") for name in PARTS + ("moves",)]
    pieces.insert(0, struct.pack(f"<2B{len(PARTS)}H", VERSION, len(PARTS), *map(len, pieces[:-1])))
    return pieces


def split(saved: bytes) -> Parts:
    """The parts by name, but for those that are cut short. Raises ValueError if there is no table of sizes.

    "later" holds what a later release has put in parts of its own.
    """
    count = saved[1] if len(saved) > 1 else 0
    at = 2 + 2 * count
    if not count or at > len(saved):
        raise ValueError("no such save")
    sizes = (0,) * len(PARTS) + struct.unpack_from(f"<{count}H", saved, 2)
    parts: Parts = {}
    for name, size in zip(("later",) + PARTS, (sum(sizes[: -len(PARTS)]),) + sizes[-len(PARTS) :]):
        if at + size > len(saved):
            return parts
        parts[name] = saved[at : at + size]
        at += size
    parts["moves"] = saved[at:]
    return parts


def check(holds: object) -> None:
    if not holds:
        raise ValueError("the save holds what no game writes")
