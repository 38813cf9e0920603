"""Reads the journal back, from whichever of `nvm` and the drive has the later state.

The whole copy with the highest number opens, unless `nvm` has a sound log that is not that copy's basis.
With no copy, `nvm` alone gives the blob and `unreadable`:

    blank, or a new board's first write torn    empty
    a whole log                                 the blob
    a torn last record                          the blob before it
    a bad record with more after it             the blob before it, "damaged"
    no whole record, or a half-done erase       empty, "damaged"
    a higher version, or too large a blob       empty, "newer"
    anything else                               empty, "foreign"

Unreadable data stays until the next change, so that the game can ask before replacing it.
"""

from __future__ import annotations

from binascii import crc32
from struct import unpack

from handheld.journal import LARGEST, MOST_BEHIND, Journal
from handheld.log import CHECK_BITS, CHUNK, EDIT, FIRST, HEADER, SIZE, used_size
from handheld.ring import FIRST_SLOT, HEAD, HEAD_FORM, SLOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

    from handheld.ring import Ring

    Log = ByteArray | bytes


class _Found:
    """What `nvm` holds: the newest good blob, where its log ends, that log's CRC, and what is wrong."""

    def __init__(self, blob: bytes = b"", end: int = 0, crc: int = 0, unreadable: str = "") -> None:
        self.blob, self.end, self.crc, self.unreadable = blob, end, crc, unreadable


class _Copy:
    """One from the ring, with the journal's `basis` and `behind` when it was made."""

    def __init__(self, blob: bytes, basis: int, behind: int) -> None:
        self.blob, self.basis, self.behind = blob, basis, behind


def open_journal(nvm: ByteArray | None, ring: Ring | None = None) -> Journal:
    """With the newest blob that is whole. It writes nothing. With neither place, a blob lasts in RAM."""
    found = _Found() if nvm is None else _recover(nvm)
    blob, unreadable, basis = found.blob, found.unreadable, found.crc ^ found.end
    copy = ring and _newest_copy(ring)
    end = found.end if nvm is not None and found.end == used_size(nvm) else 0
    behind, copied = 0 if blob else MOST_BEHIND, False
    if copy:
        same = bool(blob) and not unreadable and basis == copy.basis
        # Only an RP chip tears a record. Any other `nvm` that does not end cleanly is damaged.
        sound = bool(blob) and not unreadable and (end or nvm is not None and len(nvm) == SIZE)
        # A sound log that the copy knows nothing of came later, by a move or by `restore`.
        if same or not sound:
            blob, behind, copied = copy.blob, copy.behind if same else MOST_BEHIND, True
            unreadable = "" if unreadable == "damaged" else unreadable
    if len(blob) > LARGEST:
        return Journal(nvm, ring, b"", "newer")
    journal = Journal(nvm, ring, blob, unreadable)
    journal.end, journal.crc = 0 if behind else end, found.crc
    journal.basis, journal.behind, journal.copied = basis, behind, copied
    return journal


def _newest_copy(ring: Ring) -> _Copy | None:
    """The ring goes on from it."""
    heads = []
    for place in range(FIRST_SLOT, FIRST_SLOT + ring.slots * SLOT, SLOT):
        head = ring.read(place, HEAD)
        if head[-1] < SIZE >> 8:  # A blank slot's size is too large.
            _check, number, _basis, _behind, _size = unpack(HEAD_FORM, head)
            heads.append((number, place))
    for number, place in sorted(heads, reverse=True):
        check, _, basis, behind, size = unpack(HEAD_FORM, ring.read(place, HEAD))
        blob = _replay(ring.read(place + HEAD, size), 0, size) if ring.check(place, size) == check else None
        if blob:
            ring.number = number
            return _Copy(blob, basis, behind)
    return None


def _recover(nvm: ByteArray) -> _Found:
    """`nvm` holds one log, and one more after each torn record."""
    stop = used_size(nvm)
    if stop < len(FIRST) and FIRST.startswith(bytes(nvm[0:stop])):
        return _Found()
    if nvm[0 : len(HEADER)] != HEADER:
        if len(nvm) > SIZE and not any(any(nvm[at : at + CHUNK]) for at in range(0, SIZE, CHUNK)):
            return _Found()  # An ESP32's `nvm` starts out as zeros.
        return _Found(unreadable=_why_no_header(nvm))
    starts = _headers(nvm, stop)
    for start in reversed(starts):
        # Each check covers all that comes before it, so the last one vouches for the whole log.
        # A torn move leaves up to three more bytes.
        for end in range(stop, max(stop - 4, start + len(HEADER)), -1):
            crc = _crc(nvm, start, end - 2, 0)
            blob = _replay(nvm, start, end) if _uint16(nvm, end - 2) == crc & CHECK_BITS else None
            if blob is not None:
                return _Found(blob, end, _crc(nvm, end - 2, end, crc))
        end = _good_end(nvm, start, stop)
        blob = _replay(nvm, start, end)
        if blob is not None:
            torn = _only_torn(nvm, end, starts + [stop])
            return _Found(blob, end, _crc(nvm, start, end, 0), "" if torn else "damaged")
    return _Found(unreadable="damaged")


def _why_no_header(nvm: ByteArray) -> str:
    header, end = bytes(nvm[0 : len(HEADER)]), _record_end(nvm, len(HEADER)) - 2
    if _uint16(nvm, end) == _crc(nvm, len(HEADER), min(end, SIZE), crc32(HEADER)) & CHECK_BITS:
        return "damaged"  # The first record was written behind our header.
    if header.startswith(HEADER[:-1]):
        return "newer" if HEADER[-1] < header[-1] < 0xFF else "damaged"
    # An erase only sets bits, and a header that is being written has some still to clear.
    return "damaged" if all(found & ours == ours for found, ours in zip(header, HEADER)) else "foreign"


def _headers(nvm: ByteArray, stop: int) -> list[int]:
    starts = []
    at = 0
    while at < stop:
        found = bytes(nvm[at : at + CHUNK + len(HEADER)]).find(HEADER)
        if found >= 0:
            starts.append(at + found)
        at += found + 1 if found >= 0 else CHUNK
    return starts


def _uint16(nvm: Log, at: int) -> int:
    return nvm[at] | nvm[at + 1] << 8 if at + 1 < SIZE else 0xFFFF


def _crc(nvm: ByteArray, start: int, stop: int, crc: int) -> int:
    for at in range(start, stop, CHUNK):
        crc = crc32(nvm[at : min(at + CHUNK, stop)], crc)
    return crc


def _record_end(nvm: Log, at: int) -> int:
    """Where the record that starts at `at` ends."""
    return at + 7 + _uint16(nvm, at + 1) if nvm[at] == EDIT else at + 3


def _good_end(nvm: ByteArray, start: int, stop: int) -> int:
    """The end of the last record before one that fails its check."""
    at = start + len(HEADER)
    crc = 0
    while at < stop:
        end = _record_end(nvm, at)
        if end > stop:
            break
        crc = _crc(nvm, start, end - 2, crc)
        if _uint16(nvm, end - 2) != crc & CHECK_BITS:
            break
        start = end - 2
        at = end
    return at


def _only_torn(nvm: ByteArray, at: int, bounds: list[int]) -> bool:
    """Whether cuts left what follows `at`: part of a record, and part of each fresh start after it."""
    for bound in bounds:
        if bound >= at:
            stop = bound
            while stop > at and nvm[stop - 1] in HEADER[:-1]:  # a header, itself torn
                stop -= 1
            if not _stops_short(nvm, at, stop):
                return False
            at = bound + len(HEADER)
    return True


def _stops_short(nvm: ByteArray, at: int, stop: int) -> bool:
    """Whether these bytes could begin one record. Its pieces tell a torn edit from one with a bad size."""
    if stop - at <= 3:
        return True
    end, length, reached = _record_end(nvm, at), _uint16(nvm, at + 3), 0
    if not stop <= end <= at + SIZE:
        return False
    at += 5
    while at + 3 <= min(stop, end - 2):
        offset, count = _uint16(nvm, at), nvm[at + 2]
        if not reached <= offset < offset + count <= length:
            return False
        reached = offset + count
        at += 3 + count
    return True


def _replay(nvm: Log, at: int, end: int) -> bytes | None:
    """The blob that the log from `at` to `end` makes, or None if it makes none."""
    blob = bytearray()
    at += len(HEADER)
    if at >= end:
        return None
    while at < end:
        first = nvm[at]
        if first != EDIT:
            blob.append(first)
            at += 3
            continue
        stop, length = _record_end(nvm, at) - 2, _uint16(nvm, at + 3)
        if stop + 2 > end or length > SIZE:
            return None
        if length < len(blob):
            blob[length:] = b""
        while len(blob) < length:
            blob.extend(bytes(min(length - len(blob), CHUNK)))
        at += 5
        while at < stop:
            offset, count = _uint16(nvm, at), nvm[at + 2]
            at += 3 + count
            if at > stop or offset + count > length:
                return None
            blob[offset : offset + count] = nvm[at - count : at]
        at += 2
    return bytes(blob) if at == end else None
