"""What every kind of speaker shares: a tune's clock, and the amplifier."""

from __future__ import annotations

from micropython import const
from supervisor import ticks_ms

from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from digitalio import DigitalInOut

    class Voice(Protocol):
        def sound(self, notes: bytes, elapsed: int) -> int:
            """Sound `notes` at `elapsed` ms in. Gives the time of the next call, or 0 at their end."""


# An amplifier pops when it is switched, and hisses and draws current while it is idle.
_AMPLIFIER_MS = const(30_000)


class Speaker:
    def __init__(self, voice: Voice, enable: DigitalInOut | None) -> None:
        self._voice = voice
        self._enable = enable
        self._notes = b""
        self._start = 0
        self._due = 0  # how long after the start `update` has work to do; 0 for never

    def play(self, notes: bytes) -> None:
        """Start a tune, in place of whatever is sounding. With no notes the amplifier goes off too."""
        if self._enable:
            self._enable.value = bool(notes)
        self._notes = notes
        self._start = ticks_ms()
        self._due = self._voice.sound(notes, 0)

    def update(self) -> None:
        """Call it often. It costs next to nothing until a note is due."""
        if self._due and (elapsed := since(ticks_ms(), self._start)) >= self._due:
            if self._notes:
                self._due = self._voice.sound(self._notes, elapsed)
                if not self._due:
                    self._notes, self._due = b"", elapsed + _AMPLIFIER_MS
            else:
                self.play(b"")
