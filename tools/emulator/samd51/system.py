"""Oscillators, the converters, the random source and the real-time counter."""

import random

from .chip import Block, Chip


def attach(chip: Chip, seed: int) -> None:
    Block(chip, 0x40000C00, {0: 1})  # RSTC: a power-on reset
    Block(chip, 0x40001000, {0x10: 0x01010103, 0x40: 3, 0x54: 3})  # OSCCTRL
    Block(chip, 0x40001400, {0x0C: 1})  # OSC32KCTRL
    Block(chip, 0x40001800, {0x10: 0x705})  # SUPC
    Block(chip, 0x43002400, {7: 3})  # DAC
    for base in (0x43001C00, 0x43002000):
        Block(chip, base, {0x2E: 1, 0x40: 2420})  # ADC: half of a cell at 3.9 V
    _Dice(chip, seed)
    _Counter(chip)


class _Dice(Block):
    def __init__(self, chip: Chip, seed: int) -> None:
        super().__init__(chip, 0x42002800, {0x0A: 1})
        self._dice = random.Random(seed)

    def read(self, at: int, size: int) -> int:
        return self._dice.getrandbits(32) if at == 0x20 else super().read(at, size)


class _Counter(Block):
    """Counts at 16,384 Hz, with a tick at 1,024 Hz and two comparators."""

    _STEP = 1e9 / 16384

    def __init__(self, chip: Chip) -> None:
        super().__init__(chip, 0x40002400)
        self._flags = self._enabled = self._count = self._polls = 0
        chip.timers.append(self._advance)
        chip.interrupts[11] = lambda: self._flags & self._enabled

    def read(self, at: int, size: int) -> int:
        if at == 0x18:
            # The firmware next compares the count with the last that it read. An interrupt in between would
            # read a later one, and it would take that for an overflow: three days gone. Here interrupts come
            # at any moment, and not in step with the count.
            if not self.chip.unbroken:
                self.chip.keep_unbroken(8)
            self._polls += 1
            self.chip.now += 50_000 * (self._polls > 30)  # A busy wait is hurried along.
            return int(self.chip.now / self._STEP)
        return {0x08: self._enabled, 0x0A: self._enabled, 0x0C: self._flags}.get(at, self.get(at, size))

    def write(self, at: int, size: int, value: int) -> None:
        if at == 0x08:
            self._enabled &= ~value
        elif at == 0x0A:
            self._enabled |= value
        elif at == 0x0C:
            self._flags &= ~value
        else:
            super().write(at, size, value)

    def _advance(self) -> float:
        before, self._count, self._polls = self._count, int(self.chip.now / self._STEP), 0
        self._flags |= 4 * (self._count // 16 != before // 16)
        for flag, at in ((0x100, 0x20), (0x200, 0x24)):
            self._flags |= flag * (before < self.get(at, 4) <= self._count)
        return (self._count // 16 + 1) * 16 * self._STEP + 1
