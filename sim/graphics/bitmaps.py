"""Bitmaps at a byte a pixel, and `bitmaptools` on whole rows, with the firmware's checks.

Blinka packs pixels into words whose size depends on the platform, which breaks `fill` for 8-bit bitmaps on
Linux and macOS, and it copies a pixel at a time.
"""

import functools
import operator
from array import array
from typing import Any, BinaryIO

import bitmaptools
from displayio import Bitmap

from sim.circuit import painting

_blinka_set = Bitmap.__setitem__
_blinka_readinto = bitmaptools.readinto


def within(value: Any, low: int, high: int, name: str, error: type[Exception] = ValueError) -> int:
    number = operator.index(value)
    if not low <= number <= high:
        raise error(f"{name} must be {low}-{high}, not {number}")
    return number


class _WordBitmap(Bitmap, array):  # type: ignore[misc, type-arg]
    """A board's bitmap is a buffer too. Only a built-in type can make one here, so this is also an array."""


def _new(kind: type, width: int = 0, height: int = 0, value_count: int = 0) -> object:
    if kind is Bitmap and value_count > 256:
        return array.__new__(_WordBitmap, "H", bytes(max((width + width % 2) * height * 2, 0)))
    return object.__new__(kind)


def _init(self: Bitmap, width: int, height: int, value_count: int) -> None:
    within(width, 0, 32767, "width")
    within(height, 0, 32767, "height")
    within(value_count, 1, 65536, "value_count")
    self._depth = next(bits for bits in (1, 2, 4, 8, 16) if value_count <= 1 << bits)
    stored = max(8, self._depth)
    data = (
        memoryview(self) if isinstance(self, array) else bytearray((width * stored + 31) // 32 * 4 * height)
    )
    self._from_buffer(width, height, stored, memoryview(data).cast("B").cast("I"), False)


def _row(bitmap: Bitmap, y: int) -> memoryview:
    words = bitmap._data[y * bitmap._stride : (y + 1) * bitmap._stride]
    return words.cast("B").cast("H") if bitmap._depth == 16 else words.cast("B")


def _place(bitmap: Bitmap, index: Any) -> tuple[int, int]:
    if isinstance(index, tuple | list):
        x, y = index
        return within(x, 0, bitmap.width - 1, "x", IndexError), within(
            y, 0, bitmap.height - 1, "y", IndexError
        )
    y, x = divmod(within(index, 0, bitmap.width * bitmap.height - 1, "index", IndexError), bitmap.width)
    return x, y


def _value(bitmap: Bitmap, value: int) -> int:
    return within(value, 0, (1 << bitmap._depth) - 1, "value")


def _get(self: Bitmap, index: Any) -> int:
    x, y = _place(self, index)
    return _row(self, y)[x]


def _set(self: Bitmap, index: Any, value: int) -> None:
    _blinka_set(self, _place(self, index), _value(self, value))


def _fill(self: Bitmap, value: int) -> None:
    pixels = _pixels(self)
    pixels[:] = array(pixels.format, [_value(self, value)]) * len(pixels)
    self.dirty()


def _pixels(bitmap: Bitmap) -> memoryview:
    """Row after row, each padded to whole words."""
    return bitmap._data.cast("B").cast("H" if bitmap._depth == 16 else "B")


def _span(start: int, stop: int | None, size: int, axis: str) -> tuple[int, int]:
    start = within(start, 0, size, axis + "1")
    return start, within(size if stop is None else stop, start, size, axis + "2")


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _value(dest_bitmap, value)
    x1, x2 = _span(x1, x2, dest_bitmap.width, "x")
    y1, y2 = _span(y1, y2, dest_bitmap.height, "y")
    if painting() and x1 < x2 and y1 < y2:
        pixels = _pixels(dest_bitmap)
        line, stride = array(pixels.format, [value]) * (x2 - x1), len(pixels) // dest_bitmap.height
        for at in range(y1 * stride, y2 * stride, stride):
            pixels[at + x1 : at + x2] = line
        dest_bitmap.dirty(x1, y1, x2, y2)


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    within(x, 0, dest_bitmap.width, "x")
    within(y, 0, dest_bitmap.height, "y")
    x1, x2 = _span(x1, x2, source_bitmap.width, "x")
    y1, y2 = _span(y1, y2, source_bitmap.height, "y")
    if dest_bitmap._depth < source_bitmap._depth:
        raise ValueError("source palette too large")
    width = min(x2 - x1, dest_bitmap.width - x)
    height = min(y2 - y1, dest_bitmap.height - y)
    if not (painting() and width and height):
        return
    # Copied first, since the two bitmaps may be one.
    lines = [_row(source_bitmap, y1 + row)[x1 : x1 + width].tolist() for row in range(height)]
    for row, line in enumerate(lines):
        target = _row(dest_bitmap, y + row)[x : x + width]
        if skip_source_index is not None or skip_dest_index is not None:
            line = [
                old if new == skip_source_index or old == skip_dest_index else new
                for new, old in zip(line, target, strict=True)
            ]
        target[:] = array(target.format, line)
    dest_bitmap.dirty(x, y, x + width, y + height)


def arrayblit(
    bitmap: Bitmap,
    data: memoryview,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_index: int | None = None,
) -> None:
    x1, x2 = _span(x1, x2, bitmap.width, "x")
    y1, y2 = _span(y1, y2, bitmap.height, "y")
    pixels = _pixels(bitmap)
    stride = len(pixels) // bitmap.height
    places = [y * stride + x for y in range(y1, y2) for x in range(x1, x2)]
    if len(data) < len(places):
        raise IndexError("index out of range")
    for place, value in zip(places, data):
        if value != skip_index:
            pixels[place] = value & (1 << bitmap._depth) - 1
    bitmap.dirty(x1, y1, x2, y2)


@functools.cache
def _unpacked(bits: int, high_first: bool, depth: int) -> list[bytes]:
    """The pixels in each possible byte."""
    shifts = range(8 - bits, -1, -bits) if high_first else range(0, 8, bits)
    mask = (1 << min(bits, depth)) - 1
    return [bytes(byte >> shift & mask for shift in shifts) for byte in range(256)]


def readinto(
    bitmap: Bitmap,
    file: BinaryIO,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    if bits_per_pixel not in (1, 2, 4, 8) or element_size != 1 or bitmap._depth == 16:
        options = (element_size, reverse_pixels_in_element, swap_bytes_in_element, reverse_rows)
        _blinka_readinto(bitmap, file, bits_per_pixel, *options)
        return
    width, height = bitmap.width, bitmap.height
    stride = (width * bits_per_pixel + 7) // 8
    data = file.read(stride * height)
    if len(data) < stride * height:
        raise EOFError
    if painting():
        table = _unpacked(bits_per_pixel, bool(reverse_pixels_in_element), bitmap._depth)
        for y in range(height):
            line = b"".join([table[byte] for byte in data[y * stride : (y + 1) * stride]])
            _row(bitmap, height - 1 - y if reverse_rows else y)[:width] = line[:width]
        bitmap.dirty()


def install() -> None:
    Bitmap.__new__ = staticmethod(_new)
    Bitmap.__init__ = _init
    Bitmap.__getitem__ = _get
    Bitmap.__setitem__ = _set
    Bitmap.fill = _fill
    Bitmap.bits_per_value = property(lambda self: self._depth)
    bitmaptools.fill_region = fill_region
    bitmaptools.blit = blit
    bitmaptools.arrayblit = arrayblit
    bitmaptools.readinto = readinto
