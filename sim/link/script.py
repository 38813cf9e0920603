"""How a list of keys keeps pace with a friend, who lives in real time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING
from unittest import mock

from gin.link.wire import Wire
from gin.ui.routes import Routes
from sim.circuit import TICKS_PERIOD

if TYPE_CHECKING:
    from gin.ui.shell.loop import Loop
    from handheld.port import Port

# Seconds without news, after which the script goes on. docs/commands.md states them.
BEFORE_A_KEY = {"silent": 10, "heard": 60}
AT_THE_END = {"silent": 2, "heard": 2}
_TO_DEAL = 20  # At least, for a friend who is heard in the lobby. Leaving takes a yes back.


class Patience:
    """It is not renewed for each key, so that a long script ends soon when nobody is there."""

    def __init__(self, silent: float, heard: float) -> None:
        self._silent, self._heard = silent, heard
        self._news: bytes | None = None
        self._news_at = self._heard_at = time.monotonic()

    def wait(self, loop: "Loop", until_heard: bool = False) -> Iterator[bool]:
        """With `until_heard`, it also waits for a first word from the friend, whoever's turn it is."""
        while self._lasts(
            loop.app.wire if loop.awaits_friend or until_heard and looks_for_friend(loop) else None,
            max(self._heard, _TO_DEAL) if loop.route == Routes.FRIEND else self._heard,
        ):
            loop.app.power.watch(True)  # A screen that had dimmed would swallow the next key.
            yield True

    def _lasts(self, wire: Wire | None, heard: float) -> bool:
        now = time.monotonic()
        if not wire:
            self._news = None
            return False
        if wire.heard != self._news:
            self._news, self._news_at, self._heard_at = wire.heard, now, now
        if not wire.silent:
            self._heard_at = now
        return now - self._heard_at < self._silent and now - self._news_at < heard


def looks_for_friend(loop: "Loop") -> bool:
    """The game first listens a while for one who is there already, and a script must not skip that."""
    return bool(loop.app.wire and not loop.app.wire.heard)


@contextmanager
def wires_in_real_time() -> Iterator[None]:
    """A script skips its pauses and animations, which must not count as a friend's silence."""
    begin = Wire.__init__

    def begin_in_real_time(wire: Wire, port: "Port", _now: object) -> None:
        begin(wire, port, lambda: int(time.monotonic() * 1000) % TICKS_PERIOD)

    with mock.patch.object(Wire, "__init__", begin_in_real_time):
        yield
