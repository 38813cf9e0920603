"""A voice that hands the whole tune to the firmware, which plays it whatever the game is doing."""

from __future__ import annotations

from array import array

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from audioio import AudioOut
    from audiopwmio import PWMAudioOut
    from synthio import MidiTrack

_TICKS_A_SECOND = const(100)
_NOTE_OFF = const(0x80)
_NOTE_ON = const(0x90)
# A SAMD51 stops as it starts on a track's last buffer, which holds 23 ms, so a track ends with a rest.
_ENDING = b"\x05\x80\0\0\0\xff"
_MOST_NOTES = const(16)  # of a tune
_SPARE_MS = const(200)  # for a tune that the firmware has held up


class Synth:
    """One track lasts, since each takes a kilobyte of buffers. It reads `_events` afresh at every play."""

    def __init__(self, output: AudioOut | PWMAudioOut, track: type[MidiTrack], level: int) -> None:
        self._output = output
        self._events = bytearray(_ENDING + bytes(13 * _MOST_NOTES))
        self._track = track(self._events, _TICKS_A_SECOND, waveform=array("h", (level, -level)))
        self._last = b""

    def sound(self, notes: bytes, elapsed: int) -> int:
        self._output.stop()
        if elapsed or not notes:
            return 0
        events, length = b"", 0
        for at in range(0, len(self._last), 2):  # The last tune may have been stopped with a note held.
            events += bytes((0, _NOTE_OFF, self._last[at], 0))
        notes = notes[: 2 * _MOST_NOTES]
        for at in range(0, len(notes), 2):
            note, ticks = notes[at], notes[at + 1]
            if note:
                events += bytes((0, _NOTE_ON, note, 127))
            # MIDI has seven bits of a delay to a byte. A rest lets go of a note that nobody holds.
            events += bytes((0x80 | ticks >> 7, ticks & 0x7F, _NOTE_OFF, note, 0))
            length += ticks * 10
        events += _ENDING
        memoryview(self._events)[: len(events)] = events
        try:
            self._output.play(self._track)
        except RuntimeError:  # The firmware has no channel or no buffers for it.
            return 0  # The game matters more than a beep.
        self._last = notes
        return length + _SPARE_MS
