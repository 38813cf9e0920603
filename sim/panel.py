"""A display controller at the far end of the SPI bus."""

import random
import struct
from collections.abc import Iterator

from sim.models import Glass

_MEMORY_SIDE = 800  # For the largest glass that the settings allow, at the largest offset.
_SLEEP_IN, _SLEEP_OUT, _DISPLAY_ON, _COLUMNS, _ROWS, _WRITE = 0x10, 0x11, 0x29, 0x2A, 0x2B, 0x2C
_INVERT_OFF, _INVERT_ON, _SCAN = 0x20, 0x21, 0x36
_FLIP_ROWS, _FLIP_COLUMNS, _SWAP_AXES, _BGR = 0x80, 0x40, 0x20, 0x08
# The scan in which a `Glass` gives its place, and the controller's columns and rows in that scan.
_CONTROLLERS = {
    "st7789": (0xC0, 240, 320),
    "st7735": (0xC0, 132, 162),
    "ili9341": (0x20, 320, 240),
    "st7796": (0x20, 480, 320),
}
_NOISE = random.Random(0).randbytes(2 * _MEMORY_SIDE * 320)  # What such a controller holds at power-on.
_NEGATIVE = bytes(range(255, -1, -1))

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
        if glass.controller:
            self._memory.cast("B")[: len(_NOISE)] = _NOISE
        self._command = self._scan = 0
        self._inverting = False
        self._columns = self._rows = (0, 0)

    def receive(self, data: bytes, is_data: bool, hertz: int = 0) -> None:
        if not is_data:
            self._command = data[0]
            self.on |= self._command == _DISPLAY_ON
            if self._command in (_SLEEP_IN, _SLEEP_OUT):
                self.awake = self._command == _SLEEP_OUT
            elif self._command in (_INVERT_OFF, _INVERT_ON):
                self._inverting = self._command == _INVERT_ON
        elif self._command == _SCAN:
            self._scan = data[0]
        elif self._command == _COLUMNS:
            self._columns = struct.unpack(">HH", data)
        elif self._command == _ROWS:
            self._rows = struct.unpack(">HH", data)
        elif self._command == _WRITE:
            self._check_window(len(data))
            pixels = memoryview(_speckled(data) if hertz > self._glass.most_hertz else data).cast("H")
            width = self._columns[1] - self._columns[0] + 1
            for row in range(len(pixels) // width):
                start = (self._rows[0] + row) * _MEMORY_SIDE + self._columns[0]
                self._memory[start : start + width] = pixels[row * width : (row + 1) * width]
            self.written += len(pixels)

    def _check_window(self, size: int) -> None:
        """A real panel takes either fault without a word, and shows nonsense."""
        glass, count = self._glass, 2
        starts = (0, 0) if glass.controller else (glass.first_column, glass.first_row)
        lengths = _CONTROLLERS[glass.controller][1:] if glass.controller else self._scanned_size()
        for (first, last), start, length in zip((self._columns, self._rows), starts, lengths):
            if not start <= first <= last < start + length:
                raise ValueError(f"columns {self._columns} and rows {self._rows} are not all on the glass")
            count *= last - first + 1
        if size != count:
            raise ValueError(f"{size} bytes were sent to a window that takes {count}")

    def pixels(self) -> bytes:
        """The picture as the player holds it, three bytes a pixel."""
        glass = self._glass
        width, height = glass.size
        rgb = bytearray(3 * width * height)
        if self.awake and self.on:
            packed = b"".join(line.tobytes() for line in self._lines())
            if glass.controller and self._inverting != glass.inverted:
                packed = packed.translate(_NEGATIVE)
            high, low = (packed[1::2], packed[0::2]) if glass.low_byte_first else (packed[0::2], packed[1::2])
            red, blue = (2, 0) if glass.controller and bool(self._scan & _BGR) != glass.bgr else (0, 2)
            green = int.from_bytes(high.translate(_GREEN_HIGH)) | int.from_bytes(low.translate(_GREEN_LOW))
            rgb[red::3] = high.translate(_RED)
            rgb[1::3] = green.to_bytes(len(high))
            rgb[blue::3] = low.translate(_BLUE)
        return bytes(rgb)

    def _scanned_size(self) -> tuple[int, int]:
        width, height = self._glass.size
        return (height, width) if self._glass.rotation % 180 else (width, height)

    def _seen(self) -> tuple[range, range]:
        """The columns and the rows of the memory that lie under the glass, from its first to its last."""
        glass = self._glass
        across, down = self._scanned_size()
        seen = [
            range(glass.first_column, glass.first_column + across),
            range(glass.first_row, glass.first_row + down),
        ]
        if glass.controller:
            scan, *lengths = _CONTROLLERS[glass.controller]
            flips = (_FLIP_ROWS, _FLIP_COLUMNS) if scan & _SWAP_AXES else (_FLIP_COLUMNS, _FLIP_ROWS)
            for axis, flip in enumerate(flips):
                if (self._scan ^ scan) & flip:
                    # An ST7735 is strapped to the size of its glass, which so lies in its middle.
                    first, end = seen[axis].start, seen[axis].stop
                    last = (first + end if glass.controller == "st7735" else lengths[axis]) - 1
                    seen[axis] = range(last - first, last - end, -1)
        return seen[0], seen[1]

    def _lines(self) -> Iterator[memoryview]:
        """Of the picture, from its top."""
        glass = self._glass
        columns, rows = self._seen()
        along, lines = (rows, columns) if glass.rotation % 180 else (columns, rows)
        step, line_step = (_MEMORY_SIDE, 1) if glass.rotation % 180 else (1, _MEMORY_SIDE)
        first = min(along[0], along[-1]) * step
        backwards = (glass.rotation >= 180) ^ glass.mirrored ^ (along.step < 0)
        for number in reversed(lines) if glass.rotation in (90, 180) else lines:
            line = self._memory[number * line_step + first :: step][: len(along)]
            yield line[::-1] if backwards else line


def _speckled(data: bytes) -> bytes:
    """As bits arrive on a wire that is too slow for its clock."""
    spoilt = bytearray(data)
    spoilt[::74] = data[::74].translate(_NEGATIVE)
    return bytes(spoilt)
