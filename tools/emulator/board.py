"""What both emulated boards can do. Every time here is the chip's own, in milliseconds."""

import codecs
from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

from PIL import Image

from handheld import KEYS

from . import EmulatorError


class Drawn(NamedTuple):
    """When the first and the last pixel reached the screen, counted from the last press or from power-on."""

    first: float
    last: float


class Flash(NamedTuple):
    nvm: bytes
    drive: bytes


class Settling(NamedTuple):
    """`first_pixel` is the time of the first since a press, if there was one."""

    settled: bool
    first_pixel: float | None
    last_pixel: float


class Board(ABC):
    """It is powered on while its `with` block lasts, and runs only during a call.

    `flash` names a file that keeps nvm and the drive from one run to the next. `save` is put into nvm.
    Its os.urandom gives the same bytes in every run with the same `seed`.
    """

    NAME: ClassVar[str]  # As the simulator and the installer know it.
    SPARE_PIN: ClassVar[str]  # In `microcontroller.pin`. Driving it high sets `code_started`.

    def __init__(
        self,
        firmware: Path | str,
        drive: Path | None = None,
        flash: Path | None = None,
        save: bytes = b"",
        seed: int = 1,
    ) -> None:
        self.now = 0.0
        self.console = ""
        self.heard = ""  # What the last `until` read, up to the end of its text.
        self.powered = True
        self.erases = 0
        self.code_started: float | None = None
        self.painted_at = 0.0  # When the last pixel reached the screen.
        self._flash = flash
        self._seed = seed
        self._sent = b""
        self._pressed_at = 0.0
        self._read_up_to = 0
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._switch_on(Path(firmware), drive, save)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._switch_off()

    def hold(self, button: str) -> None:
        self._set_button(_checked(button), True)
        self._pressed_at = self.now

    def release(self, button: str) -> None:
        self._set_button(_checked(button), False)

    def press(self, button: str, ms: float = 50) -> None:
        """Holds a button for `ms`, and leaves it up for as long."""
        self.hold(button)
        self.wait(ms)
        self.release(button)
        self.wait(ms)

    def settle(self, quiet: float = 300, limit: float = 20_000) -> Drawn | None:
        """Runs until nothing has been drawn for `quiet`. None if nothing was drawn since the last press."""
        settled, first, last = self._settle(quiet, limit)
        if not settled and self.powered:
            raise EmulatorError(f"the screen was still changing after {limit} ms")
        return None if first is None else Drawn(first - self._pressed_at, last - self._pressed_at)

    def until(self, text: str, limit: float = 20_000) -> float:
        """Runs until the console shows `text`, later than the last text awaited, and returns the clock."""
        end = self.now + limit
        while (found := self.console.find(text, self._read_up_to)) < 0:
            if self.now >= end or not self.powered:
                raise EmulatorError(f"no {text!r} in {limit} ms; the console ends {self.console[-400:]!r}")
            self._listen(end - self.now)
        self.heard = self.console[self._read_up_to : found + len(text)]
        self._read_up_to = found + len(text)
        return self.now

    def shot(self, path: Path | str) -> None:
        self.screen().save(path)

    def take_sent(self) -> bytes:
        """What has left the link's TX pin since the last call."""
        sent, self._sent = self._sent, b""
        return sent

    @abstractmethod
    def receive(self, data: bytes) -> None:
        """From now on these reach the link's RX pin, at the UART's rate. They are lost unless it is open."""

    @abstractmethod
    def wait(self, ms: float) -> None: ...

    @abstractmethod
    def type(self, text: str) -> None:
        """Types on the console."""

    @abstractmethod
    def cut(self, operations: int = 1) -> None:
        """Cuts the power halfway through that many flash operations from now: page writes and erases."""

    @abstractmethod
    def note_cuts(self, folder: Path) -> None:
        """From now on, each flash operation leaves a numbered file there: the flash, had `cut` hit it."""

    @staticmethod
    @abstractmethod
    def parts_of(content: bytes, /) -> Flash:
        """Those of a file of its flash."""

    @abstractmethod
    def screen(self) -> Image.Image: ...

    @abstractmethod
    def _switch_on(self, firmware: Path, drive: Path | None, save: bytes) -> None: ...

    @abstractmethod
    def _switch_off(self) -> None: ...

    @abstractmethod
    def _set_button(self, button: str, down: bool) -> None: ...

    @abstractmethod
    def _settle(self, quiet: float, limit: float) -> Settling: ...

    @abstractmethod
    def _listen(self, limit: float) -> None:
        """Runs until the console has more."""

    def _hear(self, output: bytes) -> None:
        self.console += self._decoder.decode(output)


def _checked(button: str) -> str:
    if button not in KEYS:
        raise EmulatorError(f"no button {button!r}; there are {' '.join(KEYS)}")
    return button
