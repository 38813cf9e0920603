"""Keeps one blob in `nvm` as a log of checksummed changes. docs/journal.md has the format."""

from __future__ import annotations

from binascii import crc32
from struct import pack

from micropython import const

from handheld.log import EDIT, FIRST, GLANCE, HEADER, SIZE, used

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from nvm import ByteArray

LARGEST = const(3700)
# An erase takes the whole new log in one write. So the blob is kept just as that log has it: after the
# opening and the head of an edit, in leaves, each behind the three bytes that make it a piece of that edit.
_PIECES = const(17)
_LEAF = const(128)


class Journal:
    """`handheld.recover.open_journal` gives the one that is in an `nvm`.

    `dirty`: flash is behind. `failed`: the last try to catch up did not work, and the next change
    or `flush` tries again. While `may_erase` is False, an RP chip with a full log stays behind.
    """

    def __init__(self, nvm: ByteArray | None, blob: bytes, end: int, crc: int, unreadable: str) -> None:
        self.nvm = nvm
        # Only the RP chips have just 4 KB, and only they can add to it without an erase.
        self.eager = nvm is not None and len(nvm) == SIZE
        self.may_erase = True
        self.dirty = self.failed = False
        self.unreadable = unreadable
        self._new = not (blob or unreadable)  # nothing was ever saved here
        self._end = end  # where the next record goes; 0 if a new log has to start
        self._crc = crc  # of the log before that
        self._log = memoryview(bytearray(SIZE + _PIECES))
        self._length = len(blob)
        self._pieces = [(at, blob[at : at + _LEAF]) for at in range(0, len(blob), _LEAF)]  # not yet in `_log`
        self._take_in()

    @property
    def blob(self) -> bytes:
        self._take_in()
        return b"".join([self._leaf(at) for at in range(0, self._length, _LEAF)])

    def write(self, *parts: bytes | bytearray) -> None:
        """Replace the blob with these, one after another: all or nothing."""
        length = sum(map(len, parts))
        if length > LARGEST:
            raise ValueError("save too large")
        self._take_in()
        pieces: list[tuple[int, bytes]] = []
        for number, new in enumerate(_leaves_of(parts)):
            old = self._leaf(number * _LEAF)
            if not old.startswith(new):
                pieces.extend(_differences(number * _LEAF, old if self.eager else b"", new))
        if self.unreadable or self.failed or pieces or length != self._length:
            size = sum([3 + len(piece) for _, piece in pieces])
            self._change(length, pieces, _edit(size, length, pieces), size + 7)

    def append(self, data: bytes) -> None:
        """Add to the end of the blob."""
        if len(data) == 1 and data[0] < EDIT and self._length < LARGEST:
            self._take_in()
            self._change(self._length + 1, [(self._length, data)], (data,), 3)
        else:
            self.write(self.blob, data)

    def flush(self) -> None:
        """If flash is behind, start a new log."""
        if self.dirty:
            self._start_log(False)

    def tidy(self) -> None:
        """Erase now, if over a third of an RP chip's room is used, so that play need not do so later."""
        if self.eager and self.may_erase and self.nvm is not None and not self.unreadable:
            fresh = self._length
            if (self._end or used(self.nvm) + fresh) - fresh > (SIZE - fresh) // 3:
                self._start_log(True)

    def _leaf(self, offset: int) -> bytes:
        at = _place(offset)
        return bytes(self._log[at : at + min(_LEAF, max(self._length - offset, 0))])

    def _take_in(self) -> None:
        """It can be done twice, so a reload or a fault in the middle of it spoils nothing."""
        for offset, piece in self._pieces:
            at = _place(offset)
            self._log[at : at + len(piece)][:] = piece
        self._pieces = []

    def _change(
        self, length: int, pieces: list[tuple[int, bytes]], record: Iterable[bytes], size: int
    ) -> None:
        self.dirty = True
        start, self._end = self._end, 0  # If this write is cut short, the next one must not build on it.
        self._length, self._pieces, self.unreadable = length, pieces, ""
        self._take_in()
        if self.eager and 0 < start <= SIZE - size:
            self._store(self._sealed(record), start, start + size)
        elif self.eager:
            self._start_log(False)

    def _start_log(self, erase: bool) -> None:
        nvm = self.nvm
        if nvm is None:
            return
        self.dirty = True
        self._end = 0
        log, size = self._fresh_log()
        start = used(nvm)
        can_follow = not start or start >= len(FIRST) and nvm[0 : len(HEADER)] == HEADER
        if self.eager and not erase and can_follow and start + size <= SIZE:
            # After a torn record the battery may well fail again, so that is no moment for an erase.
            self._store((log[:size],), start, start + size)
        elif self.may_erase or not self.eager:
            for blank in range(size, start):
                log[blank] = 0xFF
            self._store((log[: max(size, start)],), 0, size)

    def _fresh_log(self) -> tuple[memoryview, int]:
        """Fills in all that surrounds the leaves. Returns where that log begins, and its size."""
        self._take_in()
        log, length, end = self._log, self._length, _PIECES
        for offset in range(0, length, _LEAF):
            count = min(_LEAF, length - offset)
            log[end : end + 3][:] = pack("<HB", offset, count)
            end += 3 + count
        head = (FIRST if self._new else HEADER) + pack("<BHH", EDIT, end - _PIECES, length)
        start = _PIECES - len(head)
        log[start:_PIECES][:] = head
        self._crc = crc32(log[start:end])
        log[end : end + 2][:] = self._check()
        return log[start:], end + 2 - start

    def _store(self, runs: Iterable[bytes | memoryview], start: int, end: int) -> None:
        """Writes them from `start` on, and reads them back. The log then reaches to `end`."""
        nvm = self.nvm
        assert nvm is not None
        try:
            for run in runs:
                nvm[start : start + len(run)] = run
                for at in range(0, len(run), GLANCE):
                    written = bytes(run[at : at + GLANCE])
                    if nvm[start + at : start + at + len(written)] != written:
                        raise OSError("nvm did not read back")
                start += len(run)
        except (OSError, RuntimeError):  # Firmware reports a bad write with RuntimeError.
            self.failed = True
        else:
            self._end = end
            self._new = self.failed = self.dirty = False

    def _sealed(self, record: Iterable[bytes]) -> Iterator[bytes]:
        """The record and its check, in runs of about a page of flash."""
        run = b""
        for part in record:
            if len(run) >= GLANCE:
                yield run
                run = b""
            self._crc = crc32(part, self._crc)
            run += part
        yield run + self._check()

    def _check(self) -> bytes:
        """Its last byte never looks blank, so that a torn record shows."""
        check = pack("<H", self._crc & 0x7FFF)
        self._crc = crc32(check, self._crc)
        return check


def _place(offset: int) -> int:
    """Where a byte of the blob lies in the log."""
    return _PIECES + offset + 3 * (offset // _LEAF + 1)


def _leaves_of(parts: Iterable[bytes | bytearray]) -> Iterator[bytes]:
    leaf = b""
    for part in parts:
        at = 0
        while at < len(part):
            room = _LEAF - len(leaf)
            leaf, at = leaf + part[at : at + room], at + room
            if len(leaf) == _LEAF:
                yield leaf
                leaf = b""
    if leaf:
        yield leaf


def _differences(offset: int, old: bytes, new: bytes) -> Iterator[tuple[int, bytes]]:
    """(offset in the blob, the bytes that belong there), for the leaf that begins at `offset`."""
    at = 0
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
            yield offset + start, new[start:at]


def _edit(size: int, length: int, pieces: list[tuple[int, bytes]]) -> Iterator[bytes]:
    yield pack("<BHH", EDIT, size, length)
    for offset, piece in pieces:
        yield pack("<HB", offset, len(piece)) + piece
