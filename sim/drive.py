"""The ring's file on a board's drive, as the firmware writes it: by erasing one sector at a time."""

from collections import Counter
from struct import unpack_from
from typing import TYPE_CHECKING

from handheld.log import SIZE
from handheld.ring import BLOCK, FIRST_SLOT, HEAD, HEAD_FORM, MARGIN, SIGNATURE, SLOT, Ring

if TYPE_CHECKING:
    from sim.nvm import Nvm

SECTOR = 4096
OTHER_FILES = b"o"  # What lies on both sides of the file.


def blank_ring(slots: int) -> bytes:
    return SIGNATURE.ljust(FIRST_SLOT + slots * SLOT + MARGIN, b"\xff")


class Drive:
    """It shares its power with `nvm`. The file begins `skew` bytes into a sector."""

    def __init__(self, nvm: "Nvm", slots: int = 13, skew: int = 3 * BLOCK) -> None:
        self._nvm, self._start, self._size = nvm, skew, len(blank_ring(slots))
        self.data = bytearray(OTHER_FILES * skew + blank_ring(slots) + OTHER_FILES * SECTOR)
        self.erases: Counter[int] = Counter()  # of each sector
        self.missing = self.locked = False
        self._at = 0
        self._cached: tuple[int, bytearray] | None = None

    def copy_for(self, nvm: "Nvm") -> "Drive":
        drive = Drive(nvm, 0, self._start)
        drive.data, drive._size = self.data.copy(), self._size
        drive.missing, drive.locked = self.missing, self.locked
        return drive

    def open(self, _path: str, mode: str) -> "Drive":
        if self.missing or (self.locked and mode != "rb"):
            raise OSError("no such file" if self.missing else "read-only filesystem")
        self._cached = None  # What was not synced went with the power.
        return self

    def ring(self) -> Ring:
        return Ring(self.open("", "rb"), self.sync)

    def other_files(self) -> bytes:
        return bytes(self.data[: self._start] + self.data[self._start + self._size :])

    def seek(self, offset: int, whence: int = 0) -> int:
        self._at = offset + (self._size if whence else 0)
        return self._at

    def read(self, size: int) -> bytes:
        start = self._start + self._at
        return bytes(self.data[start : start + size])

    def write(self, data: bytes | memoryview) -> int:
        if self._at % BLOCK or len(data) % BLOCK or self._at + len(data) > self._size or self.locked:
            raise ValueError("a board must write only whole blocks, within the file")
        self._pass_to_save_file(bytes(data))
        for at in range(0, len(data), BLOCK):
            sector, within = divmod(self._start + self._at + at, SECTOR)
            if not self._cached or self._cached[0] != sector:
                self.sync()
                self._cached = sector, self.data[sector * SECTOR : (sector + 1) * SECTOR]
            self._cached[1][within : within + BLOCK] = data[at : at + BLOCK]
        return len(data)

    def sync(self) -> None:
        if self._cached:
            (sector, content), self._cached = self._cached, None
            self.erases[sector] += 1
            self._nvm.rewrite(memoryview(self.data)[sector * SECTOR : (sector + 1) * SECTOR], content)

    def _pass_to_save_file(self, copy: bytes) -> None:
        """A copy that is ahead of `nvm` is the save as a file should have it."""
        _check, _number, _basis, behind, size = unpack_from(HEAD_FORM, copy)
        if self._nvm.on_write and behind and size < SIZE:
            self._nvm.on_write(copy[HEAD : HEAD + size].ljust(SIZE, b"\xff"))
