"""Starts the speaker, with the best voice that its pin and the firmware allow."""

from __future__ import annotations

import sys

from handheld import SetupError
from handheld.setup.wiring import claim
from handheld.speaker import Speaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

    from microcontroller import Pin

    from handheld.setup.wiring import Wiring
    from handheld.speaker import Voice


def open_speaker(wiring: Wiring) -> Speaker | None:
    pin = wiring.pin("GIN_SPEAKER")
    if pin is None:
        return None
    from digitalio import DigitalInOut

    enable = None
    if enable_pin := wiring.pin("GIN_SPEAKER_ENABLE"):
        enable = claim("GIN_SPEAKER_ENABLE", DigitalInOut, enable_pin)
        enable.switch_to_output(False)
    return Speaker(_synth(pin) or _buzzer(pin), enable)


def _built_in(name: str) -> ModuleType | None:
    try:
        return __import__(name)
    except ImportError:
        return None


def _synth(pin: Pin) -> Voice | None:
    synthio = _built_in("synthio")
    if not synthio:
        return None
    output, level = _output(pin, "audioio", "AudioOut", 0x8000), 0x4000
    # When CircuitPython 9 is late with a buffer, an RP chip plays whatever lies after it in memory.
    if not output and sys.implementation.version[0] != 9:
        output, level = _output(pin, "audiopwmio", "PWMAudioOut", 0), 0x7FFF
    if not output:
        return None
    from handheld.synth import Synth

    return Synth(output, synthio.MidiTrack, level)


def _output(pin: Pin, module: str, kind: str, at_rest: int) -> Any:
    try:
        return getattr(__import__(module), kind)(pin, quiescent_value=at_rest)
    except (ImportError, ValueError, RuntimeError):
        return None  # Not on this chip, or not on this pin; it may still do for a buzzer.


def _buzzer(pin: Pin) -> Voice:
    from pwmio import PWMOut

    from handheld.buzzer import Buzzer, DacBuzzer

    try:
        return Buzzer(claim("GIN_SPEAKER", PWMOut, pin, variable_frequency=True))
    except SetupError:
        dac, core = _built_in("audioio"), _built_in("audiocore")
        if not (dac and core):
            raise
    # A pin with no timer may have a DAC.
    wave = core.RawSample(bytearray(b"\xa0\xa0\xa0\xa0\x60\x60\x60\x60"))
    return DacBuzzer(claim("GIN_SPEAKER", dac.AudioOut, pin), wave)
