"""`microcontroller.nvm` as each chip has it, with its erases, and with power cuts on demand."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from sim.drive import Drive

if TYPE_CHECKING:
    from nvm import ByteArray
else:
    ByteArray = object

SIZES = {"rp2040": 4096, "samd51": 8192, "esp32": 8192}


class PowerCut(BaseException):
    """The power went. No program can catch that, so it is not an `Exception`."""


class Nvm(ByteArray):
    """An RP chip adds to blank bytes without an erase. Any other write erases and rewrites everything.

    `drive` is the same board's: its steps count here, and `on_write` hears of the save from both.
    """

    def __init__(self, chip: str, data: bytes = b"") -> None:
        self.chip = chip
        self.data = bytearray(data.ljust(SIZES[chip], b"\xff"))
        self.erases = 0
        self.steps = 0  # so far: an erase is two, one for each half, and each byte programmed is one
        self.on_write: Callable[[bytes], None] | None = None
        self._cut_at: int | None = None
        self.drive = Drive(self)

    def cut_after(self, steps: int | None) -> None:
        """Let that many more `steps` happen, and raise `PowerCut` in place of the next. None calls it off."""
        self._cut_at = None if steps is None else self.steps + steps

    def copy(self) -> "Nvm":
        copy = Nvm(self.chip, bytes(self.data))
        copy.drive = self.drive.copy_for(copy)
        return copy

    def __len__(self) -> int:
        return len(self.data)

    def __bytes__(self) -> bytes:
        return bytes(self.data)

    def __getitem__(self, index: int | slice) -> Any:
        return self.data[index]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        if isinstance(index, int):
            index = range(len(self))[index]
            index = slice(index, index + 1)
        new = bytes([value] if isinstance(value, int) else value)
        start, stop, _ = index.indices(len(self))
        if stop - start != len(new):
            raise ValueError("Slice and value different lengths.")
        before = bytes(self.data) if self.on_write else b""
        if self.chip != "rp2040" or self.data[start:stop].strip(b"\xff"):
            self.erases += self._cut_at != self.steps
            self.rewrite(memoryview(self.data), self.data[:start] + new + self.data[stop:])
        else:
            self._program(memoryview(self.data)[start:], new)
        if self.on_write:
            try:
                self.on_write(bytes(self.data))
            except OSError:
                self.data[:] = before  # as the file still is
                raise

    def rewrite(self, sector: memoryview, content: bytes | bytearray) -> None:
        halves = self._spend(2)
        blank = len(sector) * halves // 2
        sector[:blank] = b"\xff" * blank
        if halves < 2:
            raise PowerCut
        self._program(sector, content)

    def _program(self, cells: memoryview, content: bytes | bytearray) -> None:
        content = content.rstrip(b"\xff")
        done = self._spend(len(content))
        cells[:done] = content[:done]
        if done < len(content):
            raise PowerCut

    def _spend(self, steps: int) -> int:
        """How many of `steps` happen before the cut."""
        if self._cut_at is not None and self.steps + steps > self._cut_at:
            steps = self._cut_at - self.steps
            self._cut_at = None
        self.steps += steps
        return steps
