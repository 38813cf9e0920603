"""What a PyBadge has wired to the chip: a shift register of buttons, and a panel that DMA feeds."""

import struct

from .chip import Block, Chip

_SHIFTED = "b a menu hint right down up left".split()
_PORT_A_OUT, _PORT_B_OUT, _PORT_B_IN = 0x10, 0x90, 0xA0
_SPARE = 1 << 18
_SLEEP_IN, _SLEEP_OUT, _COLUMNS, _ROWS, _WRITE = 0x10, 0x11, 0x2A, 0x2B, 0x2C


class Pins(Block):
    """Port B has the shift register (latch 0, data 30, clock 31) and the panel's DC (5) and CS (7)."""

    def __init__(self, chip: Chip) -> None:
        super().__init__(chip, 0x41008000)
        self.words = {0: 0, _PORT_A_OUT: 0, 0x80: 0, _PORT_B_OUT: 0}  # DIR and OUT of each port.
        self.pressed: set[str] = set()
        self.spare_raised: float | None = None
        self._shifted = 0

    def read(self, at: int, size: int) -> int:
        if at == _PORT_B_IN:
            return (self._shifted < 8 and _SHIFTED[self._shifted] in self.pressed) << 30
        return self.words[at & ~15] if at & ~15 in self.words else self.get(at, size)

    def write(self, at: int, size: int, value: int) -> None:
        if at & 0x7F == 0x28 and value >> 30 & 1:  # WRCONFIG sets the PINCFG of many pins at once.
            first = at + 0x18 + 16 * (value >> 31)
            for pin in range(16):
                if value >> pin & 1:
                    self.kept[first + pin] = value >> 16 & 0x47
        register = at & ~15
        if register not in self.words:
            return self.put(at, size, value)
        old = self.words[register]
        new = self.words[register] = (value, old & ~value, old | value, old ^ value)[at >> 2 & 3]
        if register == _PORT_B_OUT:
            self._shifted = self._shifted + ((new & ~old) >> 31) if new & 1 else 0
        elif register == _PORT_A_OUT and new & ~old & _SPARE:
            self.spare_raised = self.chip.now


class Panel(Block):
    """An ST7735 on SERCOM4, at 24 MHz."""

    WIDTH, HEIGHT = 160, 128

    def __init__(self, chip: Chip, pins: Pins) -> None:
        super().__init__(chip, 0x43000000)
        self.first_pixel: float | None = None
        self.last_pixel = 0.0
        self._pins, self._pixels = pins, bytearray(2 * self.WIDTH * self.HEIGHT)
        self._command, self._data, self._written, self._received = 0, b"", 0, 0
        self._window = {_COLUMNS: (0, 0), _ROWS: (0, 0)}
        self._asleep = True

    def read(self, at: int, size: int) -> int:
        if at == 0x28:
            self._received = 0
        return 3 | self._received if at == 0x18 else self.get(at, size)

    def write(self, at: int, size: int, value: int) -> None:
        if at == 0x28:
            self._received = 4
            self.send(bytes([value & 255]))
        else:
            super().write(at, size, value)

    def send(self, data: bytes) -> None:
        self.chip.now += len(data) * 1000 / 3
        levels = self._pins.words[_PORT_B_OUT]
        if levels & 0x80:
            return
        if not levels & 0x20:
            self._command, self._data, self._written = data[-1], b"", 0
            self._asleep = {_SLEEP_IN: True, _SLEEP_OUT: False}.get(self._command, self._asleep)
        elif self._command == _WRITE:
            self._paint(data)
        elif self._command in self._window:
            self._data += data
            if len(self._data) == 4:
                self._window[self._command] = struct.unpack(">HH", self._data)

    def rgb(self) -> bytes:
        words = struct.iter_unpack(">H", bytes(len(self._pixels)) if self._asleep else self._pixels)
        return b"".join(bytes((word >> 8 & 0xF8, word >> 3 & 0xFC, word << 3 & 0xF8)) for (word,) in words)

    def _paint(self, data: bytes) -> None:
        (left, right), (top, _) = self._window[_COLUMNS], self._window[_ROWS]
        line, at = 2 * (right - left + 1), 0
        while at < len(data):
            row, column = divmod(self._written, line)
            part = data[at : at + line - column]
            if top + row < self.HEIGHT and right < self.WIDTH:
                start = 2 * ((top + row) * self.WIDTH + left) + column
                self._pixels[start : start + len(part)] = part
            at, self._written = at + len(part), self._written + len(part)
        self.last_pixel = self.chip.now
        self.first_pixel = self.first_pixel or self.chip.now


class Dma(Block):
    """Moves bytes to the panel at once. Channels that feed the speaker never finish."""

    _TO_PANEL = 0x0D

    def __init__(self, chip: Chip, panel: Panel) -> None:
        super().__init__(chip, 0x4100A000)
        self._panel = panel

    def read(self, at: int, size: int) -> int:
        if at >= 0x40 and at & 15 == 14:
            return 2 * (self.kept[at - 13] == self._TO_PANEL)
        return self.get(at, size)

    def write(self, at: int, size: int, value: int) -> None:
        if at < 0x40 or at & 15:
            return super().write(at, size, value)
        self.put(at, size, 0 if value & 1 else value)
        if value & 2 and self.kept[at + 1] == self._TO_PANEL:
            descriptor = self.chip.cpu.mem_read(self.get(0x34, 4) + at - 0x40, 8)
            _, count, end = struct.unpack("<HHI", descriptor)
            self._panel.send(bytes(self.chip.cpu.mem_read(end - count, count)))
            self.kept[at] &= ~2
