"""The main loop: waits for a press or a frame, lets the screen answer, and shows what changed."""

from __future__ import annotations

import traceback

from micropython import const

from gin.ui.shell.doors import StepAside
from gin.ui.shell.input import KEY
from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App
    from gin.ui.shell.input import Task

_TICK = b"\x60\x01"  # The sound of a cursor.
_FAULT = "trouble.fault"
_TRIES = const(4)  # At whatever finds no room. The heap is cut up differently each time.


class Loop:
    _wait: int

    def __init__(self, app: App) -> None:
        self.app = app
        self.route = ""  # Of the screen that is showing.
        self._resumed = app.input.now()
        self._failure_told = self._no_room = self._pressed = self._played = self._painting = False
        self._failures = 0  # To load or paint, since a screen last waited for a press.
        self._restart(0)

    @property
    def waiting(self) -> bool:
        return self._wait == KEY and not self.app.input.pending

    def run(self) -> None:
        try:
            while True:
                self.step()
        except MemoryError:  # Not even for dropping the screen.
            if self._played:
                self.app.handheld.reload()
            raise
        finally:
            # A reload and Ctrl-C are no `Exception`, and some boards hold the hand's moves only in RAM.
            self._catch_up()
            self.app.handheld.journal.flush()

    def step(self) -> None:
        try:
            try:
                self._step()
            except MemoryError:
                self._failures += 1
                if self._failures == _TRIES or not (self._painting or self.app.memory.loading):
                    raise
                # Loading and painting change nothing in the game, so the screen can start afresh.
                del self._task  # It holds all that the screen has made, and stale words from the one before.
                self.app.stage.forget()
                self.app.memory.clear()
                self.app.memory.rest()
                self._restart(0)
        except Exception as error:
            traceback.print_exception(error)
            stuck = self.route == _FAULT
            # Only a new start mends a heap that play has cut up. Before any press, it would end here again.
            if stuck and self._played and isinstance(error, MemoryError):
                self.app.handheld.reload()
            # Should the fault screen fail otherwise, wait for a press rather than spin.
            self.app.input.pending, self.app.doors.ready, self._failures = "", None, 0
            self.app.router.home("home.title" if stuck else _FAULT)
            if not stuck:
                self.app.router.stay(isinstance(error, MemoryError))
            self._restart(KEY if stuck else 0)

    def _step(self) -> None:
        app, wait = self.app, self._wait
        keys, failed = app.input, app.handheld.journal.failed or self._no_room
        if wait != KEY:
            key = keys.wait(max(0, wait - since(keys.now(), self._resumed)))
        elif keys.pending:
            key, keys.pending = keys.pending, ""
        else:
            while not app.handheld.buttons.ready() and app.memory.load_ahead():
                app.handheld.wait(0)
            key = keys.wait(1000)
            keys.skipping = False
        if key and app.power.dimmed:
            app.power.wake()
        elif key or wait != KEY:
            here = app.router.here
            spot, self._resumed, self._pressed = here.spot, keys.now(), bool(key)
            self._played |= self._pressed
            self._wait = self._task.send(key)
            if key and app.router.here is here and 0 <= spot != here.spot >= 0:
                app.sound(_TICK)
        active = bool(key) or wait != KEY
        app.power.watch(active)
        if self._wait == KEY and failed != self._failure_told:
            self._failure_told = failed
            if failed:
                app.router.open("trouble.unsaved")
                self._restart(0)
        app.stage.marks.write(app.power.marks())
        self._painting = True
        app.stage.show()
        self._painting = False
        if active and self._wait == KEY:
            self._failures = 0
            app.memory.rest()

    def _catch_up(self) -> None:
        """With no screen loaded, a save has the most room that it can have."""
        profile = self.app.director.profile
        if profile.behind:
            self.app.memory.clear()
            profile.save_now()
        self._no_room = profile.behind

    def _restart(self, wait: int) -> None:
        self._painting = self.app.memory.loading = False
        self._task = self._screens(wait)
        self._wait = next(self._task)

    def _screens(self, wait: int) -> Task[None]:
        app = self.app
        tries = 0
        yield wait
        while True:
            visit = app.router.here
            self.route = visit.route
            if self._pressed:
                app.stage.acknowledge()
            app.stage.begin()
            if visit.route == _FAULT:
                app.memory.clear()  # A small heap has no room to read a save beside a screen.
                app.director.recover()
            self._catch_up()
            try:
                if not (yield from app.memory.screen(visit.route)(app, *visit.arguments)):
                    app.router.back()
                app.input.skipping, app.doors.ready = False, None
                continue
            except StepAside as aside:
                work = aside.args[0]
            app.stage.show()
            app.stage.forget()
            app.memory.clear()
            try:
                app.doors.ready = yield from app.input.think(work, app.stage.legend, "Thinking")
                tries = 0
            except MemoryError:
                tries += 1  # The screen will ask again.
                if tries == _TRIES:
                    raise
            del work  # It holds on to the robot's code.
            # So can stale words on a board's stack, until the next step writes over them.
            yield from app.input.frame(0)
