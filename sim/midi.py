"""`synthio.MidiTrack`, for one note at a time."""

from collections.abc import Iterator, Sequence

Tune = list[tuple[float, int]]  # each pitch in hertz, or 0 for silence, with its milliseconds

_NOTE_OFF, _NOTE_ON, _END = 0x80, 0x90, 0xFF


class MidiTrack:
    def __init__(self, buffer: bytes, tempo: int, *, waveform: Sequence[int] | None = None) -> None:
        self._buffer, self._tempo = buffer, tempo

    @property
    def tune(self) -> Tune:
        """As the firmware does, it reads the buffer when it is played."""
        tune: Tune = []
        sounding = None
        stream = iter(self._buffer)
        for first in stream:
            if ticks := _delay(first, stream):
                hertz = 0 if sounding is None else 440 * 2 ** ((sounding - 69) / 12)
                tune.append((hertz, 1000 * ticks // self._tempo))
            if (kind := next(stream)) == _END:
                break
            note, velocity = next(stream), next(stream)
            if kind not in (_NOTE_OFF, _NOTE_ON) or max(note, velocity) > 127:
                raise ValueError("the simulator's MidiTrack takes only note on and note off")
            if kind == _NOTE_ON:
                sounding = note
            elif note == sounding:
                sounding = None
        return tune


def _delay(byte: int, stream: Iterator[int]) -> int:
    ticks = byte & 0x7F
    while byte & 0x80:
        byte = next(stream)
        ticks = ticks << 7 | byte & 0x7F
    return ticks
