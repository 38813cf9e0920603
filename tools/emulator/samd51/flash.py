"""Both flash memories: the chip's own, which has nvm at its end, and the drive's."""

from collections.abc import Callable

from .chip import MS, Block, Chip

DRIVE, DRIVE_BYTES = 0x04000000, 2 << 20
NVM, NVM_BYTES = 0x7E000, 8 << 10


class Wear:
    """Counts the erases of both, and cuts the power halfway through an operation."""

    def __init__(self, chip: Chip) -> None:
        self._chip, self.until_cut, self.erases = chip, -1, 0
        self.on_torn: Callable[[], object] | None = None  # It sees each operation half done.

    def erase(self, address: int, size: int, ms: float) -> None:
        self.erases += 1
        self._operate(address, b"\xff" * (size // 2), b"\xff" * size, ms)

    def program(self, address: int, size: int, ms: float) -> None:
        """The bytes are in place already."""
        whole = bytes(self._chip.cpu.mem_read(address, size))
        self._operate(address, whole[: size // 2].ljust(size, b"\xff"), whole, ms)

    def _operate(self, address: int, torn: bytes, whole: bytes, ms: float) -> None:
        self._chip.cpu.mem_write(address, torn)
        self._chip.now += ms * MS
        if self.on_torn:
            self.on_torn()
        self.until_cut -= 1
        if self.until_cut:
            self._chip.cpu.mem_write(address, whole)
        else:
            self._chip.cut_power()


class InternalFlash(Block):
    def __init__(self, chip: Chip, wear: Wear) -> None:
        super().__init__(chip, 0x41004000, {0x08: 0x60400, 0x10: 1, 0x12: 1, 0x18: 0xFFFFFFFF})
        self._wear = wear

    def write(self, at: int, size: int, value: int) -> None:
        self.put(at, size, value)
        if at == 4 and value & 0x7F == 1:
            self._wear.erase(self.get(0x14, 4) & ~0x1FFF, 0x2000, 50)
        elif at == 4 and value & 0x7F == 3:
            self._wear.program(self.get(0x14, 4) & ~0x1FF, 0x200, 1.5)


class DriveFlash(Block):
    """A GD25Q16C behind the QSPI, which maps it into memory. A command's data borrows the first bytes."""

    _REPLIES = {0x9F: b"\xc8\x40\x15\0", 0x05: bytes(4), 0x35: b"\x02\0\0\0"}
    _PROGRAM, _ERASE = 0x02, 0x20

    def __init__(self, chip: Chip, wear: Wear) -> None:
        super().__init__(chip, 0x42003400, {0x1C: 0x400})
        self._wear, self._borrowed, self._before = wear, b"", b""

    def write(self, at: int, size: int, value: int) -> None:
        cpu, command = self.chip.cpu, self.kept[0x34]
        if at == 0x38 and command == self._PROGRAM:
            # Only a cut needs to know which page is written.
            tearing = self._wear.until_cut == 1 or self._wear.on_torn
            self._before = bytes(cpu.mem_read(DRIVE, DRIVE_BYTES)) if tearing else b""
        elif at == 0x38 and value >> 12 & 3 in (0, 2):
            self._borrowed = bytes(cpu.mem_read(DRIVE, 4))
            cpu.mem_write(DRIVE, self._REPLIES.get(command, self._borrowed))
        elif at == 0 and value >> 24:
            self._finish(command)
        self.put(at, size, value & ~1 if at == 0 else value)

    def _finish(self, command: int) -> None:
        cpu, before = self.chip.cpu, self._before
        if self._borrowed:
            cpu.mem_write(DRIVE, self._borrowed)
        self._borrowed = b""
        self.chip.now += 30_000
        if command == self._ERASE:
            self._wear.erase(DRIVE + (self.get(0x30, 4) & ~0xFFF), 0x1000, 45)
        elif command == self._PROGRAM:
            pages = range(0, len(before), 256)
            page = next((at for at in pages if cpu.mem_read(DRIVE + at, 256) != before[at : at + 256]), None)
            self._wear.program(DRIVE + (page or 0), 0 if page is None else 256, 0.6)
