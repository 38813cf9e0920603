"""The handheld's speaker, through the sound card if there is one."""

import functools
import math
from array import array

import pygame

from sim.midi import Tune

_RATE = 44100
_LOUDNESS = 2600
_FADE_MS = 6  # hides the click at the end of a note


class Tone:
    def __init__(self) -> None:
        self._sounding: pygame.mixer.Sound | None = None
        self._sound = functools.cache(_loop)
        try:
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self._audible = False
        else:
            self._audible = True

    def play(self, hertz: float) -> None:
        """Hold this pitch until the next call; 0 is silence."""
        if self._sounding:
            self._sounding.fadeout(_FADE_MS)
        self._sounding = self._sound(hertz) if hertz and self._audible else None
        if self._sounding:
            self._sounding.play(loops=-1)

    def play_tune(self, tune: Tune) -> None:
        """Play it through once, unless another call comes first."""
        self.play(0)
        if self._audible:
            self._sounding = pygame.mixer.Sound(buffer=b"".join(_note(*note) for note in tune))
            self._sounding.play()


def _loop(hertz: float) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=_note(hertz, 40))


@functools.cache
def _note(hertz: float, ms: int) -> bytes:
    """A whole number of cycles, so that it ends cleanly, with the corners rounded as by a small speaker."""
    cycles = math.ceil(hertz * ms / 1000)
    count = max(2, round(cycles * _RATE / hertz)) if hertz else _RATE * ms // 1000
    wave = (math.tanh(4 * math.sin(math.tau * cycles * sample / count)) for sample in range(count))
    return array("h", (round(_LOUDNESS * level) for level in wave)).tobytes()
