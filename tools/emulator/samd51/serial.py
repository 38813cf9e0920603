"""SERCOM5 as a UART, on the pins TX and RX. The firmware moves each byte in an interrupt, with no DMA."""

from collections import deque

from .chip import Block, Chip

_CONTROL, _BAUD, _DISABLE, _ENABLE, _FLAGS, _DATA = 0x00, 0x0C, 0x14, 0x16, 0x18, 0x28
_HAS_ROOM, _ALL_SENT, _RECEIVED = 1, 2, 4
_FIRST_INTERRUPT = 66  # Each of those flags has its own.
_HERTZ = 48e6


class Serial(Block):
    """It loses no byte to a late interrupt, as the chip may: here the clock jumps over flash work."""

    def __init__(self, chip: Chip) -> None:
        super().__init__(chip, 0x43000400)
        self._enabled = 0
        # Each byte, after the time at which its last bit has passed.
        self._arriving: deque[tuple[float, int]] = deque()
        self._leaving: deque[tuple[float, int]] = deque()
        chip.timers.append(self._advance)
        chip.interrupts[_FIRST_INTERRUPT] = lambda: self._enabled and self._due(_HAS_ROOM)
        chip.interrupts[_FIRST_INTERRUPT + 1] = lambda: self._enabled and self._due(_ALL_SENT)
        chip.interrupts[_FIRST_INTERRUPT + 2] = lambda: self._enabled and self._due(_RECEIVED)

    def receive(self, data: bytes) -> None:
        for byte in data:
            self._queue(self._arriving, byte)

    def take_sent(self) -> bytes:
        sent = bytearray()
        while self._leaving and self._leaving[0][0] <= self.chip.now:
            sent.append(self._leaving.popleft()[1])
        return bytes(sent)

    def read(self, at: int, size: int) -> int:
        if at == _DATA:
            return self._arriving.popleft()[1] if self._flags() & _RECEIVED else 0
        if at == _FLAGS:
            return self._flags()
        return self._enabled if at in (_DISABLE, _ENABLE) else self.get(at, size)

    def write(self, at: int, size: int, value: int) -> None:
        if at == _DATA:
            self._queue(self._leaving, value & 255)
        elif at == _DISABLE:
            self._enabled &= ~value
        elif at == _ENABLE:
            self._enabled |= value
        else:
            super().write(at, size, value)
            if at == _CONTROL and value & 1:
                self._enabled = 0
                self._arriving.clear()

    def _queue(self, line: deque[tuple[float, int]], byte: int) -> None:
        if self.kept[_CONTROL] & 2:
            baud = _HERTZ / 16 * (1 - self.get(_BAUD, 2) / 65536)
            line.append((max(self.chip.now, line[-1][0] if line else 0) + 10e9 / baud, byte))

    def _flags(self) -> int:
        now, arriving, leaving = self.chip.now, self._arriving, self._leaving
        return (
            _HAS_ROOM * (len(leaving) < 2 or leaving[-2][0] <= now)
            | _ALL_SENT * (not leaving or leaving[-1][0] <= now)
            | _RECEIVED * bool(arriving and arriving[0][0] <= now)
        )

    def _due(self, flag: int) -> int:
        return self._enabled & flag and self._flags() & flag

    def _advance(self) -> float:
        self.chip.attentive = bool(self._arriving or self._enabled & (_HAS_ROOM | _ALL_SENT))
        return max(self._arriving[0][0], self.chip.now + 1000) if self._arriving else float("inf")
