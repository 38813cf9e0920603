"""Everything that is saved, as one blob in the handheld's journal."""

from __future__ import annotations

import struct

from micropython import const

from gin.career.statistics import size_of_records
from gin.coach.progress import PROGRESS_SIZE
from gin.save.bookmark import BOOKMARK, TABLE
from gin.save.games import parts_of
from gin.save.layout import SHELF, in_pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from gin.options.settings import Settings
    from gin.play.game import Game

    class Journal(Protocol):
        unreadable: str
        length: int

        @property
        def blob(self) -> bytes: ...
        def write(self, *parts: bytes | bytearray) -> None: ...
        def append(self, data: bytes) -> None: ...


# Bytes. The journal has room beyond this for all that a hand and its scoring can add.
CROWDED = const(3600)
_LONG_SHEET = const(320)  # Bytes of a game's lines. A game on the shelf has at most 600 besides.
BARE_GAME = const(430)  # The most that one takes there without its earlier hands.
# The parts of a save that are attributes of the same name.
KEPT_AS_BYTES = "setup records coach own_puzzles position pad_setup pad_lines evening career first_game link"


class Profile:
    """`trouble` is "" or why the save cannot be read whole. Nothing is written until it is cleared.

    With the trouble "partly", `lost` names what was damaged, and all the rest is here.
    """

    def __init__(self, journal: Journal, settings: Settings) -> None:
        """A new player's. `gin.save.reading.read_profile` gives the one that was saved."""
        self.settings = settings
        self.journal = journal
        self.setup = b""  # Of the next new game, packed.
        self.records = bytearray(size_of_records())  # See gin.career.statistics.
        self.coach = bytes(PROGRESS_SIZE)  # See gin.coach.progress.
        self.own_puzzles = self.position = b""  # See those modules of gin.coach.
        self.pad_setup = self.pad_lines = self.evening = b""  # Empty until a score pad is begun.
        self.career = b""  # See gin.career.lists.
        self.news = 0  # Of trophies that the player has yet to be told of: see gin.career.trophies.
        self.shelf = [b""] * len(SHELF)  # See gin.play.shelf.
        self.game: Game | None = None
        self.first_game = b""  # See gin.play.first_game.
        self.link = b""  # See gin.link.pairing.
        self.place, self.details = TABLE, b""  # See gin.save.bookmark.
        self.lost: list[str] = []
        self.trouble = journal.unreadable

    @property
    def unfinished(self) -> bool:
        return self.game is not None and not self.game.over

    @property
    def crowded(self) -> bool:
        """Whether it is time to make room. Only a game's lines can grow without end."""
        lines = len(self.game.match.sheet.lines) if self.game else 0
        # A player who has had a game with a friend can have four games, which do not always fit whole.
        long = lines > _LONG_SHEET or max(map(len, self.shelf)) > (
            BARE_GAME if self.link else _LONG_SHEET + 600
        )
        return (long or bool(self.own_puzzles)) and self.journal.length > CROWDED and not self.trouble

    def mark(self, place: int, details: bytes = b"") -> None:
        """Saves where the player is, if that is new."""
        if place != self.place or not self.details.startswith(details):
            self.place, self.details = place, details
            self.save()

    def save(self) -> None:
        if self.trouble:
            return
        parts = parts_of(self.game) if self.game else {}
        parts["settings"] = bytes(getattr(self.settings, name) for name in self.settings.saved)
        parts["bookmark"] = struct.pack(BOOKMARK, self.place, self.details, self.news)
        for name in KEPT_AS_BYTES.split():
            parts[name] = getattr(self, name)
        parts.update(zip(SHELF, self.shelf))
        self.journal.write(*in_pieces(parts))

    def save_move(self, move: int) -> None:
        if not self.trouble:
            self.journal.append(bytes((move,)))


def save_over_trouble(profile: Profile) -> None:
    """Once the player has agreed to lose what could not be read."""
    profile.trouble = ""
    profile.save()
