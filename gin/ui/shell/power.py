"""Looks after the battery and the backlight."""

from __future__ import annotations

from micropython import const

from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.director import Director
    from handheld.console import Handheld

_DIM_AFTER = const(60_000)
_SLEEP_AFTER = const(180_000)
_GAUGE_EVERY = const(20_000)
_LOW_BATTERY = const(10)


class Power:
    def __init__(self, handheld: Handheld, director: Director) -> None:
        self._handheld, self._director = handheld, director
        self._active = handheld.ticks()
        self.dimmed = False
        self._gauge()

    def wake(self) -> None:
        self.dimmed = False
        self._handheld.set_brightness(20 * self._director.profile.settings.brightness + 20)

    def watch(self, active: bool) -> None:
        """Called at every step, with whether the game or the player did anything in it."""
        handheld = self._handheld
        journal, now = handheld.journal, handheld.ticks()
        if active:
            self._active = now
        quiet = since(now, self._active)
        if quiet >= _SLEEP_AFTER:
            journal.catch_up()
            handheld.sleep()
            self._active = handheld.ticks()
            self.wake()
        elif quiet >= _DIM_AFTER and not self.dimmed:
            self.dimmed = True
            handheld.set_brightness(8)
        if since(now, self._gauged) >= _GAUGE_EVERY:
            self._gauge()

    def marks(self) -> str:
        """For the title bar: whether the game is saved, and the battery."""
        director, journal = self._director, self._handheld.journal
        if journal.failed:
            return "×" + self._battery
        kept = director.replay.guided if director.replay else director.profile.game
        saved = kept and not (journal.dirty or director.profile.trouble)
        return "✓" + self._battery if saved else self._battery

    def _gauge(self) -> None:
        self._gauged, percent = self._handheld.ticks(), self._handheld.battery()
        low = percent is not None and percent <= _LOW_BATTERY
        self._battery = "" if percent is None else " " + "▁▃▅▇"[(not low) + (percent > 40) + (percent > 70)]
