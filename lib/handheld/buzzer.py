"""Voices that hold one pitch until told the next, for firmware that cannot play a tune by itself."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from audiocore import RawSample
    from audioio import AudioOut
    from pwmio import PWMOut


class Buzzer:
    """On a PWM pin."""

    def __init__(self, output: PWMOut) -> None:
        self._output = output

    def sound(self, notes: bytes, elapsed: int) -> int:
        hertz, end = _note_at(notes, elapsed)
        if hertz:
            self._output.frequency = hertz
        self._output.duty_cycle = 0x2000 if hertz else 0
        return end


class DacBuzzer:
    """On a DAC, which loops `wave`: one cycle in eight samples."""

    def __init__(self, output: AudioOut, wave: RawSample) -> None:
        self._output = output
        self._wave = wave

    def sound(self, notes: bytes, elapsed: int) -> int:
        hertz, end = _note_at(notes, elapsed)
        self._output.stop()
        if hertz:
            self._wave.sample_rate = hertz * 8
            self._output.play(self._wave, loop=True)
        return end


def _note_at(notes: bytes, elapsed: int) -> tuple[int, int]:
    """Its pitch, and when it ends. Counted from the tune's start, a late note delays no other."""
    end = 0
    for at in range(0, len(notes), 2):
        end += notes[at + 1] * 10
        if elapsed < end:
            return int(440 * 2 ** ((notes[at] - 69) / 12) + 0.5) if notes[at] else 0, end
    return 0, 0
