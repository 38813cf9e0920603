"""Two buttons that share an analogue pin, read as one axis of a stick."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from analogio import AnalogIn


class Ladder:
    """The pin rests at ground. Left or up takes it to the supply, and right or down to half of that."""

    def __init__(self, pin: AnalogIn) -> None:
        self._pin = pin

    @property
    def value(self) -> int:
        level = self._pin.value
        return 0x8000 if level < 0x4000 else 0 if level > 0xC000 else 0xFFFF
