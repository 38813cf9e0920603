"""A display controller at the far end of the SPI bus."""

import struct

from sim.models import Glass

_MEMORY_SIDE = 800  # For the largest glass that the settings allow, at the largest offset.
_SLEEP_IN, _SLEEP_OUT, _DISPLAY_ON, _COLUMNS, _ROWS, _WRITE = 0x10, 0x11, 0x29, 0x2A, 0x2B, 0x2C

# RGB565 to RGB888, a byte at a time. The top bits are repeated below, so that white stays white.
_RED = bytes(high & 0xF8 | high >> 5 for high in range(256))
_GREEN_HIGH = bytes((high & 7) << 5 | (high & 7) >> 1 for high in range(256))
_GREEN_LOW = bytes(low >> 5 << 2 for low in range(256))
_BLUE = bytes((low & 31) << 3 | (low & 31) >> 2 for low in range(256))


class Panel:
    def __init__(self, glass: Glass) -> None:
        self.awake = self.on = glass.built_in
        self.written = 0  # pixels, ever
        self._glass = glass
        self._memory = memoryview(bytearray(2 * _MEMORY_SIDE**2)).cast("H")
        self._command = 0
        self._columns = self._rows = (0, 0)

    def receive(self, data: bytes, is_data: bool) -> None:
        if not is_data:
            self._command = data[0]
            self.on |= self._command == _DISPLAY_ON
            if self._command in (_SLEEP_IN, _SLEEP_OUT):
                self.awake = self._command == _SLEEP_OUT
        elif self._command == _COLUMNS:
            self._columns = struct.unpack(">HH", data)
        elif self._command == _ROWS:
            self._rows = struct.unpack(">HH", data)
        elif self._command == _WRITE:
            self._check_window(len(data))
            pixels = memoryview(data).cast("H")
            width = self._columns[1] - self._columns[0] + 1
            for row in range(len(pixels) // width):
                start = (self._rows[0] + row) * _MEMORY_SIDE + self._columns[0]
                self._memory[start : start + width] = pixels[row * width : (row + 1) * width]
            self.written += len(pixels)

    def _check_window(self, size: int) -> None:
        """A real panel takes either fault without a word, and shows nonsense."""
        glass, count = self._glass, 2
        across, down = glass.size[::-1] if glass.rotation % 180 else glass.size
        for (first, last), start, length in (
            (self._columns, glass.first_column, across),
            (self._rows, glass.first_row, down),
        ):
            if not start <= first <= last < start + length:
                raise ValueError(f"columns {self._columns} and rows {self._rows} are not all on the glass")
            count *= last - first + 1
        if size != count:
            raise ValueError(f"{size} bytes were sent to a window that takes {count}")

    def pixels(self) -> bytes:
        """The picture as the player holds it, three bytes a pixel."""
        width, height = self._glass.size
        rgb = bytearray(3 * width * height)
        if self.awake and self.on:
            packed = b"".join(self._line(y).tobytes() for y in range(height))
            high, low = packed[0::2], packed[1::2]
            green = int.from_bytes(high.translate(_GREEN_HIGH)) | int.from_bytes(low.translate(_GREEN_LOW))
            rgb[0::3] = high.translate(_RED)
            rgb[1::3] = green.to_bytes(len(high))
            rgb[2::3] = low.translate(_BLUE)
        return bytes(rgb)

    def _line(self, y: int) -> memoryview:
        glass = self._glass
        width, height = glass.size
        seen = self._memory[glass.first_row * _MEMORY_SIDE + glass.first_column :]
        y = height - 1 - y if glass.rotation in (90, 180) else y
        line = seen[y::_MEMORY_SIDE][:width] if glass.rotation % 180 else seen[y * _MEMORY_SIDE :][:width]
        return line[::-1] if glass.rotation >= 180 else line
