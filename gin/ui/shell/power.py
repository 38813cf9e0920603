"""Looks after the battery, the backlight, and the saves that a board may put off."""

from __future__ import annotations

from micropython import const

from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.director import Director
    from handheld.console import Handheld

_SAVE_AFTER = const(30_000)
_DIM_AFTER = const(60_000)
_SLEEP_AFTER = const(180_000)
_GAUGE_EVERY = const(20_000)
_LOW_BATTERY = const(10)


class Power:
    def __init__(self, handheld: Handheld, director: Director) -> None:
        self._handheld, self._director = handheld, director
        self._active = handheld.ticks()
        self._saved_hand = -2
        self.dimmed = False
        self._gauge()

    def wake(self) -> None:
        self.dimmed = False
        self._handheld.set_brightness(20 * self._director.profile.settings.brightness + 20)

    def tidy_save(self) -> None:
        """For calm moments: an erase now spares one in the middle of a game."""
        if not self._director.profile.trouble:
            self._handheld.journal.tidy()

    def watch(self, active: bool) -> None:
        """Called at every step, with whether the game or the player did anything in it."""
        handheld, game = self._handheld, self._director.profile.game
        journal, now = handheld.journal, handheld.ticks()
        if active:
            self._active = now
        quiet = since(now, self._active)
        if quiet >= _SLEEP_AFTER:
            journal.flush()
            handheld.sleep()
            self._active = handheld.ticks()
            self.wake()
        elif quiet >= _DIM_AFTER and not self.dimmed:
            self.dimmed = True
            handheld.set_brightness(8)
        elif quiet >= _SAVE_AFTER and journal.dirty:
            # Once a hand, to spare the flash of boards that erase at every save.
            hand = game.match.hand.number if game else -1
            if hand != self._saved_hand:
                self._saved_hand = hand
                journal.flush()
        if since(now, self._gauged) >= _GAUGE_EVERY:
            self._gauge()

    def marks(self) -> str:
        """For the title bar: whether the game is saved, and the battery."""
        director, journal = self._director, self._handheld.journal
        if journal.failed:
            return "×" + self._battery
        saved = director.profile.game and not (journal.dirty or director.profile.trouble or director.replay)
        return "✓" + self._battery if saved else self._battery

    def _gauge(self) -> None:
        self._gauged, percent = self._handheld.ticks(), self._handheld.battery()
        low = percent is not None and percent <= _LOW_BATTERY
        self._battery = "" if percent is None else " " + "▁▃▅▇"[(not low) + (percent > 40) + (percent > 70)]
        self._handheld.journal.may_erase = not low
        if low:
            self._handheld.journal.flush()
