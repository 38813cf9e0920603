"""Reads the journal back, straight from `nvm`."""

from __future__ import annotations

from binascii import crc32

from handheld.journal import LARGEST, Journal
from handheld.log import EDIT, FIRST, GLANCE, HEADER, SIZE, used

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray


def open_journal(nvm: ByteArray | None) -> Journal:
    """With the newest blob that is whole. Without an `nvm`, a blob lasts until the power goes."""
    blob, end, crc, unreadable = (b"", 0, 0, "") if nvm is None else _recover(nvm)
    if len(blob) > LARGEST:
        return Journal(nvm, b"", 0, 0, "newer")
    return Journal(nvm, blob, end, crc, unreadable)


def _recover(nvm: ByteArray) -> tuple[bytes, int, int, str]:
    """The newest good blob, where the next record goes (0 if none can), the CRC so far, and what is wrong.

    `nvm` holds one log, and one more after each torn record.
    """
    stop = used(nvm)
    if stop < len(FIRST) and FIRST.startswith(bytes(nvm[0:stop])):
        return b"", 0, 0, ""
    if nvm[0 : len(HEADER)] != HEADER:
        return b"", 0, 0, _stranger(bytes(nvm[0 : len(HEADER)]))
    starts = _headers(nvm, stop)
    for start in reversed(starts):
        # Each check covers all that comes before it, so the last one vouches for the whole log.
        # A torn move leaves up to three more bytes.
        for end in range(stop, max(stop - 4, start + len(HEADER)), -1):
            crc = _crc(nvm, start, end - 2, 0)
            blob = _replay(nvm, start, end) if _number(nvm, end - 2) == crc & 0x7FFF else None
            if blob is not None:
                return blob, end if end == stop else 0, _crc(nvm, end - 2, end, crc), ""
        end = _good_end(nvm, start, stop)
        blob = _replay(nvm, start, end)
        if blob is not None:
            return blob, 0, 0, "" if _only_torn(nvm, end, starts + [stop]) else "damaged"
    return b"", 0, 0, "damaged"


def _stranger(header: bytes) -> str:
    if header.startswith(HEADER[:-1]):
        return "newer" if HEADER[-1] < header[-1] < 0xFF else "damaged"
    # An erase only sets bits, and a header that is being written has some still to clear.
    return "damaged" if all(found & ours == ours for found, ours in zip(header, HEADER)) else "foreign"


def _headers(nvm: ByteArray, stop: int) -> list[int]:
    starts = []
    at = 0
    while at < stop:
        found = bytes(nvm[at : at + GLANCE + len(HEADER)]).find(HEADER)
        if found >= 0:
            starts.append(at + found)
        at += found + 1 if found >= 0 else GLANCE
    return starts


def _number(nvm: ByteArray, at: int) -> int:
    return nvm[at] | nvm[at + 1] << 8 if at + 1 < SIZE else 0xFFFF


def _crc(nvm: ByteArray, start: int, stop: int, crc: int) -> int:
    for at in range(start, stop, GLANCE):
        crc = crc32(nvm[at : min(at + GLANCE, stop)], crc)
    return crc


def _after(nvm: ByteArray, at: int) -> int:
    """Where the record that starts at `at` ends."""
    return at + 7 + _number(nvm, at + 1) if nvm[at] == EDIT else at + 3


def _good_end(nvm: ByteArray, start: int, stop: int) -> int:
    """The end of the last record before one that fails its check."""
    at = start + len(HEADER)
    crc = 0
    while at < stop:
        end = _after(nvm, at)
        if end > stop:
            break
        crc = _crc(nvm, start, end - 2, crc)
        if _number(nvm, end - 2) != crc & 0x7FFF:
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
    end, length, reached = _after(nvm, at), _number(nvm, at + 3), 0
    if not stop <= end <= at + SIZE:
        return False
    at += 5
    while at + 3 <= min(stop, end - 2):
        offset, count = _number(nvm, at), nvm[at + 2]
        if not reached <= offset < offset + count <= length:
            return False
        reached = offset + count
        at += 3 + count
    return True


def _replay(nvm: ByteArray, at: int, end: int) -> bytes | None:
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
        stop, length = _after(nvm, at) - 2, _number(nvm, at + 3)
        if stop + 2 > end or length > SIZE:
            return None
        if length < len(blob):
            blob[length:] = b""
        while len(blob) < length:
            blob.extend(bytes(min(length - len(blob), GLANCE)))
        at += 5
        while at < stop:
            offset, count = _number(nvm, at), nvm[at + 2]
            at += 3 + count
            if at > stop or offset + count > length:
                return None
            blob[offset : offset + count] = nvm[at - count : at]
        at += 2
    return bytes(blob) if at == end else None
