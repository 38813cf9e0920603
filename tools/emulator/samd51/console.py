"""A computer on the USB port that opens the serial console, and leaves the drive alone."""

import struct

from .chip import MS, Block, Chip

_SETUPS = ("0005010000000000", "0009010000000000", "2122030000000000")  # Address, configuration, DTR.
_SERIAL = 2  # The endpoint.
_PATIENCE = 300 * MS  # Busy firmware can miss the request after a reset. A computer then starts over.


class Console(Block):
    def __init__(self, chip: Chip) -> None:
        super().__init__(chip, 0x41000000)
        self.output = self.typed = b""
        self._resetting = self._reset = 0
        self._flags = [0] * 8
        self._sending: set[int] = set()
        self._listening: set[int] = set()
        self._steps: list[str] = []
        self._next_step = 0.0
        self._awaiting = False
        chip.timers.append(self._advance)
        chip.interrupts[80] = lambda: self._reset or any(self._flags)

    def read(self, at: int, size: int) -> int:
        if at == 2:  # The driver waits for a software reset to begin, and then to end.
            busy, self._resetting = self._resetting, 0
            return busy
        if at == 0x1C:
            return self._reset
        if at == 0x20:
            return sum(1 << number for number, flags in enumerate(self._flags) if flags & 3)
        if at >= 0x100 and at & 31 in (4, 5, 6, 7):
            return self._flags[at >> 5 & 7] * (at & 31 == 7)
        return self.get(at, size)

    def write(self, at: int, size: int, value: int) -> None:
        number, register = at >> 5 & 7, at & 31 if at >= 0x100 else -1
        if at == 0x1C:
            self._reset &= ~value
        elif register == 4 and value & 0x40:
            self._listening.add(number)
        elif register == 5 and value & 0x80:
            self._sending.add(number)
        elif register == 7:
            self._flags[number] &= ~value if not value & 12 else -1
        else:
            super().write(at, size, value)
            self._resetting = at == 0 and value & 1
            if at == 0 and value & 2:
                self._steps, self._next_step = ["", *_SETUPS], self.chip.now + 20 * MS

    def _bank(self, number: int, bank: int) -> tuple[int, int, int]:
        at = self.get(0x24, 4) + 32 * number + 16 * bank
        return at, self.chip.word(at), self.chip.word(at + 4)

    def _receive(self, number: int, data: bytes, flag: int) -> None:
        at, address, sizes = self._bank(number, 0)
        self.chip.cpu.mem_write(address, data)
        self.chip.cpu.mem_write(at + 4, struct.pack("<I", sizes & ~0x3FFF | len(data)))
        self._flags[number] |= flag

    def _advance(self) -> float:
        if self._awaiting and self.chip.now >= self._next_step:
            self._steps, self._awaiting = ["", *_SETUPS], False
        if self._steps and self.chip.now >= self._next_step:
            setup = bytes.fromhex(self._steps.pop(0))
            if setup:  # The next waits for its answer, as a busy program is slow to give one.
                self._receive(0, setup, 0x10)
                self._next_step, self._awaiting = self.chip.now + _PATIENCE, True
            else:
                self._reset, self._next_step = 8, self.chip.now + 50 * MS
        while self._sending:
            number = self._sending.pop()
            _, address, sizes = self._bank(number, 1)
            if number == _SERIAL and sizes & 0x3FFF:
                self.output += self.chip.cpu.mem_read(address, sizes & 0x3FFF)
            elif not number:
                self._next_step, self._awaiting = self.chip.now + 5 * MS, False
            self._flags[number] |= 2
        if self.typed and _SERIAL in self._listening:
            self._listening.remove(_SERIAL)
            self._receive(_SERIAL, self.typed[:32], 1)
            self.typed = self.typed[32:]
        return float("inf")
