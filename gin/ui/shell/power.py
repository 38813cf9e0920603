"""Looks after the battery and the backlight."""

from __future__ import annotations

from micropython import const

from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Handheld

_DIM_AFTER = const(60_000)
_SLEEP_AFTER = const(180_000)
_GAUGE_EVERY = const(20_000)
_LOW_BATTERY = const(10)


class Power:
    """`battery` is its sign for the title bar, if the board has a gauge."""

    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self._active = handheld.ticks()
        self.brightness = 100  # In percent, while awake.
        self.dimmed = self.sleepy = False
        self._gauge()

    def wake(self) -> None:
        self.dimmed = False
        self._handheld.set_brightness(self.brightness)

    def watch(self, active: bool) -> None:
        """Called at every step, with whether the game or the player did anything in it."""
        now = self._handheld.ticks()
        if active:
            self._active = now
        quiet = since(now, self._active)
        self.sleepy = quiet >= _SLEEP_AFTER
        if quiet >= _DIM_AFTER and not self.dimmed:
            self.dimmed = True
            self._handheld.set_brightness(8)
        if since(now, self._gauged) >= _GAUGE_EVERY:
            self._gauge()

    def sleep(self) -> None:
        """Until a button is pressed."""
        self._handheld.sleep()
        self.watch(True)
        self.wake()

    def _gauge(self) -> None:
        self._gauged, percent = self._handheld.ticks(), self._handheld.battery()
        low = percent is not None and percent <= _LOW_BATTERY
        self.battery = "" if percent is None else " " + "▁▃▅▇"[(not low) + (percent > 40) + (percent > 70)]
