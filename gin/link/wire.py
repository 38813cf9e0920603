"""Keeps saying one thing to the other device, and remembers the last that it has said.

Nothing is acknowledged or asked for again: whatever is lost is said once more a second later.
"""

from __future__ import annotations

import struct
from binascii import a2b_base64, b2a_base64, crc32

from micropython import const

from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.port import Port

_AGAIN_MS = const(900)  # Less than the loop's longest wait.
_SILENT_MS = const(3500)
_LONGEST_LINE = const(200)
_MOST_READS = const(24)  # In one step, so that endless noise cannot lock the buttons out.


class Wire:
    """A line is a message and its CRC-32, in base64. `news` is set when `heard` or `silent` changes."""

    def __init__(self, port: Port, now: Callable[[], int]) -> None:
        self.port, self._now = port, now
        self.saying = self.heard = b""
        self.silent = True
        self.news = False
        # They outlast any screen: this player's latest remark, and the friend's that was last shown.
        self.remark, self.remark_shown = 0, -1
        self._said = self._unfinished = b""
        self._said_at = self._heard_at = now()

    def speak(self) -> None:
        message, now = self.saying, self._now()
        if message and (message != self._said or since(now, self._said_at) >= _AGAIN_MS):
            self._said, self._said_at = message, now
            # The first line end parts it from any noise before it.
            self.port.write(b"\n" + b2a_base64(message + struct.pack("<I", crc32(message))))

    def listen(self) -> None:
        before, now = (self.heard, self.silent), self._now()
        for _ in range(_MOST_READS):
            if not self.port.in_waiting:
                break
            lines = (self._unfinished + (self.port.read(_LONGEST_LINE) or b"")).split(b"\n")
            self._unfinished = lines.pop()[-_LONGEST_LINE:]
            for line in lines:
                message = _message_in(line)
                if message and message != self._said:  # A wire between its own two pins is no friend.
                    self.heard, self._heard_at, self.silent = message, now, False
        self.silent |= since(now, self._heard_at) >= _SILENT_MS
        self.news |= before != (self.heard, self.silent)


def _message_in(line: bytes) -> bytes:
    """Empty if the line is spoilt."""
    try:
        sealed = a2b_base64(line)
    except ValueError:
        return b""
    return sealed[:-4] if sealed[-4:] == struct.pack("<I", crc32(sealed[:-4])) else b""
