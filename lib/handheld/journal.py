"""Keeps one blob in `nvm` as a log of checksummed changes. docs/journal.md has the format."""

from __future__ import annotations

from binascii import crc32
from struct import pack

from micropython import const

from handheld import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from nvm import ByteArray

HEADER = b"PGin\x01"  # a signature and the format's version
# A board's first log opens with an edit that changes nothing, to show that a cut in it lost nothing.
FIRST = b"PGin\x01\xfe\0\0\0\0\x41\x31"
SIZE = const(4096)
EDIT = const(0xFE)  # A lower first byte is itself the byte to append; 0xFF is blank flash.
_LARGEST = const(3700)
_LEAF = const(
    128
)  # The blob is held in leaves of this size, so that no size of it needs a large piece of heap.
_PAGE = const(256)  # about the most that saving needs of the heap in one piece


class Journal:
    """`dirty`: flash is behind. `failed`: the last try to catch up did not work, and the next change
    or `flush` tries again. While `may_erase` is False, an RP chip with a full log stays behind."""

    def __init__(self, nvm: ByteArray | None) -> None:
        """Without an `nvm`, the blob lasts until the power goes."""
        self.nvm = nvm
        # Only the RP chips have just 4 KB, and only they can add to it without an erase.
        self.eager = nvm is not None and len(nvm) == SIZE
        self.may_erase = True
        self.dirty = self.failed = False
        self.unreadable = ""
        self._leaves: list[bytes] = []
        self._new = False  # nothing was ever saved here
        self._end = 0  # where the next record goes; 0 if a new log has to start
        self._crc = 0  # of the log before that

    @property
    def blob(self) -> bytes:
        return b"".join(self._leaves)

    def load(self) -> bytes | None:
        """The newest blob that is whole, if any. Sets `unreadable`."""
        blob = b""
        if self.nvm is not None:
            from handheld.recover import recover

            unload("recover")
            blob, self._end, self._crc, self.unreadable = recover(self.nvm)
        self._leaves = _leaves_of((blob,), [])
        self._new = not (blob or self.unreadable)
        self.dirty = self.failed = False
        return blob or None

    def write(self, *parts: bytes | bytearray) -> None:
        """Replace the blob with these, one after another: all or nothing."""
        old, new = self._leaves, _leaves_of(parts, self._leaves)
        if _length(new) > _LARGEST:
            raise ValueError("save too large")
        if self.unreadable or self.failed or new != old:
            size = _edit_size(old, new) if self.eager else 0
            self._change(new, _edit(b"", size, old, new), size)

    def append(self, data: bytes | bytearray) -> None:
        """Add to the end of the blob."""
        old = self._leaves
        if len(data) == 1 and data[0] < EDIT and _length(old) < _LARGEST:
            self._change(old[:-1] + _leaves_of(old[-1:] + [bytes(data)], []), (bytes(data),), 3)
        else:
            self.write(*(old + [bytes(data)]))

    def flush(self) -> None:
        """If flash is behind, start a new log."""
        if self.dirty:
            self._start_log(False)

    def tidy(self) -> None:
        """Erase now, if over a third of an RP chip's room is used, so that play need not do so later."""
        if self.eager and self.may_erase and self.nvm is not None and not self.unreadable:
            fresh = _length(self._leaves)
            if (self._end or used(self.nvm) + fresh) - fresh > (SIZE - fresh) // 3:
                self._start_log(True)

    def _change(self, leaves: list[bytes], record: Iterable[bytes], size: int) -> None:
        self.dirty = True
        start, self._end = self._end, 0  # If this write is cut short, the next one must not build on it.
        self._leaves, self.unreadable = leaves, ""
        if self.eager and 0 < start <= SIZE - size:
            self._store(record, start, start + size, 0)
        elif self.eager:
            self._start_log(False)

    def _start_log(self, erase: bool) -> None:
        nvm = self.nvm
        if nvm is None:
            return
        self.dirty = True
        self._end = self._crc = 0
        opening = FIRST if self._new else HEADER
        size = _edit_size([], self._leaves)
        log = _edit(opening, size, [], self._leaves)
        size += len(opening)
        start = used(nvm)
        can_follow = not start or start >= len(FIRST) and nvm[0 : len(HEADER)] == HEADER
        if self.eager and not erase and can_follow and start + size <= SIZE:
            # After a torn record the battery may well fail again, so that is no moment for an erase.
            self._store(log, start, start + size, 0)
        elif self.may_erase or not self.eager:
            self._store(log, 0, size, max(size, start))

    def _store(self, parts: Iterable[bytes], start: int, end: int, erase: int) -> None:
        """Write `parts` and their check from `start` to `end`: on blank flash, or over `erase` old bytes."""
        assert self.nvm is not None
        try:
            stop = erase or end
            buffer = _room_for(stop - start)
            # Each assignment over old bytes is an erase of its own, and keeps the rest of the sector.
            # Without its first byte nothing loads, so what is left of the old log is never believed.
            headless = len(buffer) < erase
            _pour(self.nvm, self._sealed(parts), start, stop, buffer, headless)
            if headless:
                _pour(self.nvm, (HEADER,), 0, 1, buffer, False)
        except (OSError, RuntimeError, MemoryError):  # Firmware reports a bad write with RuntimeError.
            self.failed = True
        else:
            self._end = end
            self._new = self.failed = self.dirty = False

    def _sealed(self, parts: Iterable[bytes]) -> Iterator[bytes]:
        """Adds the check, whose last byte never looks blank, so that a torn record shows."""
        for part in parts:
            self._crc = crc32(part, self._crc)
            yield part
        check = pack("<H", self._crc & 0x7FFF)
        self._crc = crc32(check, self._crc)
        yield check


def used(nvm: ByteArray) -> int:
    """Where the blank end begins."""
    for start in range(SIZE - _PAGE, -1, -_PAGE):
        length = len(bytes(nvm[start : start + _PAGE]).rstrip(b"\xff"))
        if length:
            return start + length
    return 0


def _length(leaves: list[bytes]) -> int:
    return sum(map(len, leaves))


def _leaves_of(parts: Iterable[bytes | bytearray], old: list[bytes]) -> list[bytes]:
    """A leaf that is as it was in `old` is shared with it."""
    leaves: list[bytes] = []
    leaf = b""
    for part in parts:
        at = 0
        while at < len(part):
            room = _LEAF - len(leaf)
            leaf, at = leaf + part[at : at + room], at + room
            if len(leaf) == _LEAF:
                leaves.append(old[len(leaves)] if leaf in old[len(leaves) : len(leaves) + 1] else leaf)
                leaf = b""
    return leaves + [leaf] if leaf else leaves


def _differences(olds: list[bytes], news: list[bytes]) -> Iterator[tuple[int, bytes]]:
    """(offset in the blob, the bytes that belong there)."""
    for number, new in enumerate(news):
        old = olds[number] if number < len(olds) else b""
        at = len(new) if new is old else 0
        while at < len(new):
            if old[at : at + 16] == new[at : at + 16]:
                at += 16
            elif at < len(old) and old[at] == new[at]:
                at += 1
            else:
                start, at = at, at + 1
                # A piece costs three bytes, so it runs on over shorter stretches that are the same.
                while at < len(new) and old[at : at + 3] != new[at : at + 3]:
                    at = at + 3 if at < len(old) else len(new)
                yield number * _LEAF + start, new[start:at]


def _edit_size(old: list[bytes], new: list[bytes]) -> int:
    return 7 + sum(3 + len(piece) for _, piece in _differences(old, new))


def _edit(before: bytes, size: int, old: list[bytes], new: list[bytes]) -> Iterator[bytes]:
    """`before`, and the record of `size` that turns `old` into `new`, a piece at a time."""
    yield before + pack("<BHH", EDIT, size - 7, _length(new))
    for offset, piece in _differences(old, new):
        yield pack("<HB", offset, len(piece)) + piece


def _room_for(size: int) -> bytearray:
    """A buffer of that size, or else of a half, a quarter and so on."""
    while size > _PAGE:
        try:
            return bytearray(size)
        except MemoryError:
            size = (size + 1) // 2
    return bytearray(size)


def _pour(
    nvm: ByteArray, parts: Iterable[bytes], at: int, stop: int, buffer: bytearray, headless: bool
) -> None:
    """Write `parts`, and then blanks, from `at` to `stop`: a bufferful an assignment, each read back."""
    source, part, view = iter(parts), b"", memoryview(buffer)
    while at < stop:
        length, filled = min(len(buffer), stop - at), 0
        while filled < length:
            if not part:
                try:
                    part = next(source)
                except StopIteration:
                    part = b"\xff" * _PAGE
            count = min(len(part), length - filled)
            view[filled : filled + count] = part[:count]
            part = part[count:]
            filled += count
        if headless and not at:
            buffer[0] = 0xFF
        nvm[at : at + length] = view[:length]
        for start in range(0, length, _PAGE):
            end = min(start + _PAGE, length)
            if nvm[at + start : at + end] != view[start:end]:
                raise OSError("nvm did not read back")
        at += length
