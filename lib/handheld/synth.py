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
_LAST_REST = b"\x05\x80\0\0"
_SPARE_MS = const(200)  # for a tune that the firmware has held up


class Synth:
    def __init__(self, output: AudioOut | PWMAudioOut, track: type[MidiTrack], level: int) -> None:
        self._output = output
        self._track = track
        self._wave = array("h", (level, -level))

    def sound(self, notes: bytes, elapsed: int) -> int:
        self._output.stop()
        if elapsed or not notes:
            return 0
        events, length = bytearray(), 0
        for at in range(0, len(notes), 2):
            note, ticks = notes[at], notes[at + 1]
            if note:
                events.extend(bytes((0, _NOTE_ON, note, 127)))
            # MIDI has seven bits of a delay to a byte. A rest lets go of a note that nobody holds.
            events.extend(bytes((0x80 | ticks >> 7, ticks & 0x7F, _NOTE_OFF, note, 0)))
            length += ticks * 10
        events.extend(_LAST_REST)
        try:
            self._output.play(self._track(events, _TICKS_A_SECOND, waveform=self._wave))
        except RuntimeError:  # The firmware has no channel or no buffers for it.
            return 0  # The game matters more than a beep.
        return length + _SPARE_MS
