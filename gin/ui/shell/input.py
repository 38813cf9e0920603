"""Presses as a screen should see them: doubled ones dropped, early ones forgotten, some kept for later."""

from __future__ import annotations

from micropython import const

from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    from gin.ui.draw.text import Text
    from gin.ui.touch.gestures import Gestures
    from handheld.console import Handheld
    from handheld.port import Port

    Result = TypeVar("Result")
    # It yields KEY to wait for a press, or milliseconds to wait that long at most, and is sent the key or "".
    Task = Generator[int, str, Result]

KEY = -1
# With a friend on another device, these two waits also end, with no key, when there is news of them.
KEY_OR_NEWS = -2
NEWS = -3  # It is the friend who has to act.
_DOUBLE_PRESS = const(220)  # A second A within this many milliseconds is taken for a slip of the thumb.
_FRAME = const(25)


class Input:
    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self.now = handheld.ticks
        self.finger: Gestures | None = None
        self.pending = ""  # A key for the next wait, ahead of any press.
        self.skipping = False  # A press has cut the animations short.
        self.speed = 0  # The setting: how many times its shortest length an animation takes.
        self._last_a = self.now() - _DOUBLE_PRESS

    def wait(self, ms: int, port: Port | None = None) -> str:
        """The next press, or "" if none comes in time. A doubled A does no more than skip an animation."""
        self._handheld.wait(ms, port)
        key = self._handheld.buttons.poll()
        if self.finger:
            key = self.finger.hear(key)
        if key == "a":
            # By when it was pressed: a slow screen must not make two quick presses look far apart.
            pressed = self._handheld.buttons.pressed
            if since(pressed, self._last_a) < _DOUBLE_PRESS:
                self.skipping = True
                return ""
            self._last_a = pressed
        return key

    def expect_second_a(self) -> None:
        """For where a brisk double press is meant."""
        self._last_a -= _DOUBLE_PRESS

    @property
    def held(self) -> bool:
        """Whether the last key only repeats. A stuck button must not wear the flash with save after save."""
        return self._handheld.buttons.repeated

    def present(self) -> Task[None]:
        """Draws what is new, and forgets the presses made until then: they were not meant for it."""
        if self.finger:
            self.finger.forget()  # Now, or one of them would move the cursor.
        yield from self.frame(0)
        self._handheld.buttons.clear()

    @property
    def animating(self) -> bool:
        return self.speed > 0 and not self.skipping

    def progress(self, began: int, ms: int) -> int:
        """How far an animation of `ms` at the fast speed will be when this frame ends, out of 256."""
        return (
            min((since(self.now(), began) + _FRAME) * 256 // (ms * self.speed), 256)
            if self.animating
            else 256
        )

    def frame(self, ms: int = _FRAME) -> Task[None]:
        """A press skips the animation; one that asks for the menu is kept in `pending`."""
        key = yield 0 if self.skipping else ms
        if key:
            self.skipping = True
            if key in ("b", "menu"):
                self.pending = key

    def beat(self, ms: int = 220) -> Task[None]:
        """A pause long enough to take in a move."""
        yield from self.frame(ms * self.speed)

    def think(self, work: Generator[None, None, Result], line: Text, words: str) -> Task[Result | None]:
        """Runs a robot's or the coach's work, and says so in `line` once it has taken a while.

        Returns None, with the key in `pending`, if the player asks for the menu meanwhile.
        """
        began = self.now()
        while not self.pending:
            try:
                next(work)
            except StopIteration as done:
                return done.value
            dots = since(self.now(), began) // 400
            if dots:
                line.write(words + "." * ((dots - 1) % 3 + 1))
            yield from self.frame(0)
        work.close()
        return None


def dismissal() -> Task[str]:
    """Waits for a key that leaves a page with nothing to steer."""
    while True:
        key = yield KEY
        if key in ("a", "b", "menu"):
            return key


def way_of(key: str) -> int:
    """Which way a key moves a cursor or turns a value. A goes the same way as right."""
    return -1 if key in ("left", "up") else 1
