"""Everything that is saved, as one blob in the handheld's journal."""

from __future__ import annotations

from gin.save.layout import SHELF, in_pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from gin.save.game import Game
    from gin.save.settings import Settings

    class Journal(Protocol):
        unreadable: str

        @property
        def blob(self) -> bytes: ...
        def write(self, *parts: bytes | bytearray) -> None: ...
        def append(self, data: bytes) -> None: ...
        def flush(self) -> None: ...


class Profile:
    """`trouble` is "" or why the save cannot be read whole. Nothing is written until it is cleared.

    With the trouble "partly", `lost` names what was damaged, and all the rest is here.
    """

    def __init__(self, journal: Journal, settings: Settings) -> None:
        """A new player's. `gin.save.reading.read_profile` gives the one that was saved."""
        self.settings = settings
        self.journal = journal
        self.setup = b""  # Of the next new game, packed.
        self.records = bytearray(120)  # See gin.save.records.
        self.coach = bytearray(41)  # See gin.coach.progress.
        self.pad_setup = self.pad_lines = b""  # Empty until a score pad is begun.
        self.career = b""  # See gin.save.career.
        self.news = 0  # The trophies that the player has yet to be told of.
        self.shelf = [b""] * 3  # See gin.save.shelf.
        self.game: Game | None = None
        self.lost: list[str] = []
        self.trouble = journal.unreadable

    @property
    def unfinished(self) -> bool:
        return self.game is not None and not self.game.over

    def save(self) -> None:
        """On boards that put saving off, only `save_now` reaches the flash."""
        if self.trouble:
            return
        parts = self.game.parts() if self.game else {}
        parts["settings"] = bytes(getattr(self.settings, name) for name in self.settings.saved)
        for name in ("setup", "records", "coach", "pad_setup", "pad_lines", "career"):
            parts[name] = getattr(self, name)
        parts.update(zip(SHELF, self.shelf))
        self.journal.write(*in_pieces(parts))

    def save_now(self) -> None:
        self.save()
        self.journal.flush()

    def save_move(self, move: int) -> None:
        if not self.trouble:
            self.journal.append(bytes((move,)))
