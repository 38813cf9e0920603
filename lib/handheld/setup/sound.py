"""Starts the speaker."""

from __future__ import annotations

from handheld import SetupError
from handheld.setup.wiring import claim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.setup.wiring import Wiring
    from handheld.speaker import Speaker


def open_speaker(wiring: Wiring) -> Speaker | None:
    pin = wiring.pin("GIN_SPEAKER")
    if pin is None:
        return None
    from pwmio import PWMOut

    from handheld.speaker import Speaker

    enable = wiring.pin("GIN_SPEAKER_ENABLE")
    if enable:
        from digitalio import DigitalInOut

        enable = claim("GIN_SPEAKER_ENABLE", DigitalInOut, enable)
        enable.switch_to_output(False)
    try:
        return Speaker(claim("GIN_SPEAKER", PWMOut, pin, variable_frequency=True), None, enable)
    except SetupError as error:
        # A pin with no timer, as on the PyBadge, may have a DAC.
        try:
            from audiocore import RawSample
            from audioio import AudioOut
        except ImportError:
            raise error from None
    wave = RawSample(bytearray(b"\xa0\xa0\xa0\xa0\x60\x60\x60\x60"))
    return Speaker(claim("GIN_SPEAKER", AudioOut, pin), wave, enable)
