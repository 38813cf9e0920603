"""The main loop: waits for a press or a frame, lets the screen answer, and shows what changed."""

from __future__ import annotations

import traceback

from gin.loader import load, rest
from gin.ui.app import App
from gin.ui.shell.input import KEY, NEWS
from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import Screen
    from handheld.console import Handheld

_TICK = b"\x60\x01"  # The sound of a cursor.


def run(handheld: Handheld) -> None:
    Loop(App(handheld)).run()


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self.route = app.router.here.route  # Of the screen that is showing.
        self._screen: Screen | None = None  # None until the one on top of the router has been begun.
        self._wait = 0
        self._resumed = app.input.now()
        self._failure_told = False

    @property
    def waiting(self) -> bool:
        """Whether nothing is due until there is a press, or word from a friend."""
        return self._wait <= KEY and not (self.app.input.pending or self._has_news)

    @property
    def awaits_friend(self) -> bool:
        return self.waiting and self._wait == NEWS

    @property
    def _has_news(self) -> bool:
        return self._wait < KEY and bool(self.app.wire and self.app.wire.news)

    @property
    def _expects_news(self) -> bool:
        """Asleep, it would not hear. Only a handheld has a battery to spare, once its friend has gone."""
        wire = self.app.wire
        return bool(wire and (self.app.handheld.host_port or (self._wait == NEWS and not wire.silent)))

    def run(self) -> None:
        try:
            while True:
                self.step()
        finally:
            self.app.handheld.journal.back_up()  # A reload and Ctrl-C are no `Exception`.

    def step(self) -> None:
        try:
            self._step()
        except Exception as error:
            # Should the fault screen itself fail, wait for a press and try it again. Nothing else may go on
            # with what is in memory.
            stuck = self.route == self.app.routes.FAULT
            self._screen, self._wait, self.app.input.pending = None, KEY if stuck else 0, ""
            self.app.stage.begin()
            traceback.print_exception(error)
            self.app.router.home(self.app.routes.FAULT)

    def _step(self) -> None:
        app, wait, journal = self.app, self._wait, self.app.handheld.journal
        keys, failed, timed = app.input, journal.failed, wait > KEY
        if timed:
            key = keys.wait(max(0, wait - since(keys.now(), self._resumed)))
        elif keys.pending:
            key, keys.pending = keys.pending, ""
        else:
            key = keys.wait(0 if self._has_news else 1000, app.wire.port if app.wire else None)
            keys.skipping = False
        if app.wire:
            app.wire.listen()
        news = self._has_news
        if (key or news) and app.power.dimmed:
            app.power.wake()
        elif key or timed or news:
            here = app.router.here
            spot, self._resumed = here.spot, keys.now()
            self._wait = self._answer(key)
            if key and app.router.here is here and 0 <= spot != here.spot >= 0:
                app.sound(_TICK)
        active = bool(key) or timed or news
        app.power.watch(active)
        if app.power.sleepy and not self._expects_news:
            journal.catch_up()
            app.power.sleep()
        if self._wait <= KEY and failed != self._failure_told:
            self._failure_told = failed
            if failed:
                app.router.open(app.routes.SAVING_FAILED)
                self._screen, self._wait = None, 0
        journal.flush()  # Whatever is shown is saved first.
        if app.wire:
            app.wire.speak()  # And so is whatever a friend is told.
        saved = "×" if journal.failed else "✓" if app.director.saving and not journal.dirty else ""
        app.stage.marks.write(saved + app.power.battery)
        app.stage.show()
        if active and self._wait <= KEY:
            if not app.director.profile.trouble:
                journal.rest()
            rest()

    def _answer(self, key: str) -> int:
        """Gives the key to the screen, and goes on through any that end. Returns the next wait."""
        app = self.app
        if app.stage.finger and key:
            app.stage.finger.note(key, self._wait <= KEY)
        while True:
            try:
                if self._screen:
                    return self._screen.send(key)
                visit = app.router.here
                self.route = visit.route
                if key:
                    app.stage.acknowledge()
                if app.stage.finger:
                    app.stage.finger.note("")
                app.stage.begin()
                screen = load(visit.route)(app, *visit.given, **visit.named)
                self._screen = screen
                return next(screen)
            except StopIteration as ended:
                self._screen, app.input.skipping = None, False
                if not ended.value:
                    app.router.back()
