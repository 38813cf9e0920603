"""Keeps one blob in two places: a log of changes in `nvm`, and copies on the drive. See docs/journal.md."""

from __future__ import annotations

from binascii import crc32
from struct import pack

from micropython import const

from handheld.log import CHECK_BITS, CHUNK, EDIT, FIRST, HEADER, SIZE, used_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from nvm import ByteArray

    from handheld.ring import Ring

LARGEST = const(3950)
# Where `nvm` is erased by every write, it follows the ring after so many changes, to last 10,000 games.
MOST_BEHIND = const(320)
# An erase takes the whole new log in one write. So the blob is kept just as that log has it: after the
# opening and the head of an edit, in leaves, each behind the three bytes that make it a piece of that edit.
# A copy on the drive is the same log, behind a head of its own.
_FIRST_PIECE = const(26)
_LEAF = const(128)


class Journal:
    """`handheld.recover.open_journal` gives the one that a board holds.

    A change outlasts a cut once `flush` has returned, and a damaged sector too once `rest` has.
    `dirty`: neither place has it yet. `failed`: that was tried, and the next change tries again.
    """

    def __init__(self, nvm: ByteArray | None, ring: Ring | None, blob: bytes, unreadable: str) -> None:
        self.nvm, self.ring = nvm, ring
        # Only the RP chips have just 4 KB, and only they can add to it without an erase.
        self.eager = nvm is not None and len(nvm) == SIZE
        self.dirty = self.failed = False
        self.unreadable = unreadable
        self.length = len(blob)
        self.end = 0  # of the log in `nvm`, where the next record goes; 0 if a new log has to start
        self.crc = 0  # of that log
        self.basis = 0  # its CRC and its end in one, by which a copy shows what `nvm` held in its time
        self.behind = 0  # how many changes that log lacks
        self.copied = False  # whether the newest copy has the blob, and those two figures
        self._never_saved = not (blob or unreadable)
        self._flush_due = self._more_than_moves = False
        self._rest_due = bool(blob)
        self._log = memoryview(bytearray(SIZE + _FIRST_PIECE))
        self._pieces = [(at, blob[at : at + _LEAF]) for at in range(0, len(blob), _LEAF)]  # not yet in `_log`
        self._apply_pieces()

    @property
    def blob(self) -> bytes:
        self._apply_pieces()
        return b"".join([self._leaf(at) for at in range(0, self.length, _LEAF)])

    def write(self, *parts: bytes | bytearray) -> None:
        """Replace the blob with these, one after another: all or nothing."""
        length = sum(map(len, parts))
        if length > LARGEST:
            raise ValueError("save too large")
        self._apply_pieces()
        pieces: list[tuple[int, bytes]] = []
        for number, new in enumerate(_leaves_of(parts)):
            old = self._leaf(number * _LEAF)
            if not old.startswith(new):
                pieces.extend(_differences(number * _LEAF, old if self.eager else b"", new))
        if self.unreadable or self.failed or pieces or length != self.length:
            self._more_than_moves = True
            size = sum([3 + len(piece) for _, piece in pieces])
            self._change(length, pieces, _edit(size, length, pieces), size + 7)

    def append(self, data: bytes) -> None:
        """Add to the end of the blob."""
        if len(data) == 1 and data[0] < EDIT and self.length < LARGEST:
            self._apply_pieces()
            self._change(self.length + 1, [(self.length, data)], (data,), 3)
        else:
            self.write(self.blob, data)

    def flush(self) -> None:
        """Without a ring, a SAMD51's moves wait for the next other change: each would cost an erase."""
        if self._flush_due:
            more_than_moves, self._flush_due, self._more_than_moves = self._more_than_moves, False, False
            if self.dirty and not self._copy():
                if more_than_moves and not self.eager:
                    self._start_log(True)
                elif self.ring:
                    self.failed = True

    def rest(self) -> None:
        """For when the player has something to look at: brings the other place up to date."""
        if self._rest_due and not (self.unreadable or self.dirty):
            self._rest_due = False
            # Better an erase now than in the middle of the robot's turn.
            crowded = self.eager and SIZE - self.end < (SIZE - self.length) // 4
            if crowded or self.behind >= MOST_BEHIND:
                self._start_log(True)
            self._copy()

    def back_up(self) -> None:
        """Leaves `nvm` with everything, for when a computer may be about to change the drive."""
        if (self.behind or self.dirty) and self.length and not self.unreadable:
            self._start_log(False)
            self._copy()

    def catch_up(self) -> None:
        """Tries again with whatever `flush` has left."""
        if self.dirty:
            self.back_up()

    def _copy(self) -> bool:
        """Whether the ring has the blob."""
        if self.ring and not self.copied:
            size = self._fresh_log(HEADER)[1]
            self.copied = self.ring.add(self._log, size, self.basis, min(self.behind, MOST_BEHIND))
        if self.copied:
            self._never_saved = self.failed = self.dirty = False
        return self.copied

    def _leaf(self, offset: int) -> bytes:
        at = _place_in_log(offset)
        return bytes(self._log[at : at + min(_LEAF, max(self.length - offset, 0))])

    def _apply_pieces(self) -> None:
        """It can be done twice, so a reload or a fault in the middle of it spoils nothing."""
        for offset, piece in self._pieces:
            at = _place_in_log(offset)
            self._log[at : at + len(piece)][:] = piece
        self._pieces = []

    def _change(
        self, length: int, pieces: list[tuple[int, bytes]], record: Iterable[bytes], size: int
    ) -> None:
        self.copied = False
        self.dirty = self._flush_due = self._rest_due = True
        self.behind += 1
        start, self.end = self.end, 0  # If this write is cut short, the next one must not build on it.
        self.length, self._pieces, self.unreadable = length, pieces, ""
        self._apply_pieces()
        if self.eager and 0 < start <= SIZE - size:
            self._store(self._sealed(record), start, start + size)
        elif self.eager:
            self._start_log(False)

    def _start_log(self, erase: bool) -> None:
        nvm = self.nvm
        if nvm is None:
            return
        self.end, start, opening = 0, used_size(nvm), FIRST if self._never_saved else HEADER
        log, size, crc = self._fresh_log(opening)
        can_follow = not start or start >= len(FIRST) and nvm[0 : len(HEADER)] == HEADER
        self.crc = crc
        if self.eager and not erase and can_follow and start + size <= SIZE:
            # After a torn record the battery may well fail again, so that is no moment for an erase.
            self._store((log[:size],), start, start + size)
            return
        self._copy()  # From the erase until the log is whole, only the ring has the blob.
        self._fresh_log(opening)  # The copy's head has lain over its opening.
        for blank in range(size, start):
            log[blank] = 0xFF
        self._store((log[: max(size, start)],), 0, size)

    def _fresh_log(self, opening: bytes) -> tuple[memoryview, int, int]:
        """Fills in all that surrounds the leaves. Returns where that log begins, its size and its CRC."""
        self._apply_pieces()
        log, length, end = self._log, self.length, _FIRST_PIECE
        for offset in range(0, length, _LEAF):
            count = min(_LEAF, length - offset)
            log[end : end + 3][:] = pack("<HB", offset, count)
            end += 3 + count
        head = opening + pack("<BHH", EDIT, end - _FIRST_PIECE, length)
        start = _FIRST_PIECE - len(head)
        log[start:_FIRST_PIECE][:] = head
        log[end : end + 2][:] = _check(crc32(log[start:end]))
        return log[start:], end + 2 - start, crc32(log[start : end + 2])

    def _store(self, runs: Iterable[bytes | memoryview], start: int, end: int) -> None:
        """Writes them from `start` on, and reads them back. The log then reaches to `end`."""
        nvm = self.nvm
        assert nvm is not None
        try:
            for run in runs:
                nvm[start : start + len(run)] = run
                for at in range(0, len(run), CHUNK):
                    written = bytes(run[at : at + CHUNK])
                    if nvm[start + at : start + at + len(written)] != written:
                        raise OSError("nvm did not read back")
                start += len(run)
        except (OSError, RuntimeError):  # Firmware reports a bad write with RuntimeError.
            # The ring may have it. Worn flash is to get no run of erases.
            self.failed, self.behind = self.dirty, 1
        else:
            self.end, self.basis, self.behind = end, self.crc ^ end, 0
            self._never_saved = self.failed = self.dirty = self.copied = False

    def _sealed(self, record: Iterable[bytes]) -> Iterator[bytes]:
        """The record and its check, in runs of about a page of flash."""
        run = b""
        for part in record:
            if len(run) >= CHUNK:
                yield run
                run = b""
            self.crc = crc32(part, self.crc)
            run += part
        check = _check(self.crc)
        self.crc = crc32(check, self.crc)
        yield run + check


def _check(crc: int) -> bytes:
    return pack("<H", crc & CHECK_BITS)


def _place_in_log(offset: int) -> int:
    """Where a byte of the blob lies in the log."""
    return _FIRST_PIECE + offset + 3 * (offset // _LEAF + 1)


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
