"""An Adafruit PyBadge. Its heap is exact, and its times are estimates: see samd51/chip.py."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from PIL import Image

from .board import Board, Flash, Settling
from .image import SAMD51, earlier_flash, file_system, firmware_blocks
from .samd51 import flash, system
from .samd51.chip import MS, VECTORS, Chip
from .samd51.console import Console
from .samd51.serial import Serial
from .samd51.wiring import Dma, Panel, Pins


class PyBadge(Board):
    """It makes no sound, its battery reads 3.9 V, and the attached computer never mounts the drive."""

    NAME = "pybadge"
    SPARE_PIN = "PA18"

    def wait(self, ms: float) -> None:
        self._run(ms)

    def type(self, text: str) -> None:
        self._console.typed += text.encode()
        self._run(1000, lambda: not self._console.typed)

    def receive(self, data: bytes) -> None:
        self._serial.receive(data)

    def cut(self, operations: int = 1) -> None:
        self._wear.until_cut = operations

    def note_cuts(self, folder: Path) -> None:
        numbers = count(1)
        self._wear.on_torn = lambda: (folder / f"{next(numbers):06}").write_bytes(self._flash_now())

    @staticmethod
    def parts_of(content: bytes, /) -> Flash:
        return Flash(content[: flash.NVM_BYTES], content[flash.NVM_BYTES :])

    def screen(self) -> Image.Image:
        """Black while the panel sleeps."""
        return Image.frombytes("RGB", (Panel.WIDTH, Panel.HEIGHT), self._panel.rgb())

    def _switch_on(self, firmware: Path, drive: Path | None, save: bytes) -> None:
        blocks = firmware_blocks(firmware, SAMD51, range(VECTORS, flash.NVM))
        kept = earlier_flash(self._flash, flash.NVM_BYTES + flash.DRIVE_BYTES)
        kept[: len(save)] = save
        if drive:  # The firmware keeps the last sector for itself.
            kept[flash.NVM_BYTES : -4096] = file_system(drive, flash.DRIVE_BYTES - 4096, 1024)
        self._chip = chip = Chip()
        self._pins, self._console, self._wear = Pins(chip), Console(chip), flash.Wear(chip)
        self._panel, self._serial = Panel(chip, self._pins), Serial(chip)
        Dma(chip, self._panel)
        flash.InternalFlash(chip, self._wear)
        flash.DriveFlash(chip, self._wear)
        system.attach(chip, self._seed)
        chip.start([*blocks, (flash.NVM, kept[: flash.NVM_BYTES]), (flash.DRIVE, kept[flash.NVM_BYTES :])])

    def _switch_off(self) -> None:
        if self._flash:
            self._flash.write_bytes(self._flash_now())

    def _flash_now(self) -> bytearray:
        read: Callable[[int, int], bytearray] = self._chip.cpu.mem_read
        return read(flash.NVM, flash.NVM_BYTES) + read(flash.DRIVE, flash.DRIVE_BYTES)

    def _set_button(self, button: str, down: bool) -> None:
        if down:
            self._pins.pressed.add(button)
            self._panel.first_pixel = None
        else:
            self._pins.pressed.discard(button)

    def _settle(self, quiet: float, limit: float) -> Settling:
        chip, panel, start = self._chip, self._panel, self._chip.now
        settled = self._run(limit, lambda: chip.now >= max(start, panel.last_pixel) + quiet * MS)
        return Settling(settled, panel.first_pixel and panel.first_pixel / MS, panel.last_pixel / MS)

    def _listen(self, limit: float) -> None:
        self._run(limit, lambda: bool(self._console.output))

    def _run(self, ms: float, done: Callable[[], bool] = lambda: False) -> bool:
        chip, console, pins = self._chip, self._console, self._pins
        finished = chip.run(ms, done)
        self.now, self.powered, self.erases = chip.now / MS, chip.powered, self._wear.erases
        self.code_started = pins.spare_raised and pins.spare_raised / MS
        self.painted_at = self._panel.last_pixel / MS
        self._sent += self._serial.take_sent()
        self._hear(console.output)
        console.output = b""
        return finished
