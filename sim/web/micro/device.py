"""The page as a handheld: its screen, buttons, speaker and flash."""

from __future__ import annotations

import json

from handheld import KEYS, SetupError
from handheld.buttons import Buttons
from handheld.canvas import Canvas
from handheld.console import Handheld
from handheld.finger import Finger
from handheld.recover import open_journal
from sim.contents import flash_of
from sim.web.micro.graphics import Display
from sim.web.micro.port import RelayPort
from sim.web.micro.standins import Event, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.port import Port
    from sim.web.micro.session import Page

_TYPED = {"menu": "M", "hint": "H"}
TAPPED = {"hint": ""}  # The button, in the picture or on the case, says "Hint".
_BOUNCE_MS = 100
_NO_RELAY = "This site has no relay, so it cannot reach a friend. Whoever hosts it can name one with --relay."


class NotYet(BaseException):
    """A page cannot nap, so the step is given up, and made again when its argument's milliseconds are over.

    The loop waits before it changes anything. It catches every `Exception`, so this is not one.
    """


class Switches:
    """`keypad.EventQueue`."""

    overflowed = False

    def __init__(self) -> None:
        self._events: list[tuple[int, bool, int]] = []

    def record(self, key: str, down: bool) -> None:
        # These switches do not bounce. Dated back, a release never makes the next press look like a bounce.
        self._events.append((KEYS.index(key), down, ticks_ms() - (0 if down else _BOUNCE_MS)))

    def get_into(self, event: Event) -> bool:
        if not self._events:
            return False
        event.key_number, event.pressed, event.timestamp = self._events.pop(0)
        event.released = not event.pressed
        return True


class Flash:
    """`nvm` as an RP2040 has it, on which every move is saved. The page keeps each state of it."""

    def __init__(self, page: Page, saved: bytes) -> None:
        self._page, self.data = page, flash_of(saved)

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, index: Any) -> Any:
        return self.data[index]

    def __setitem__(self, index: slice, value: bytes) -> None:
        self.data[index] = value  # Even if the browser refuses it, it can be exported.
        if not self._page.keep(self.data.hex()):
            raise OSError("the browser is not keeping the save")


class Device(Handheld):
    def __init__(self, page: Page, saved: bytes) -> None:
        self._page = page
        self.switches, self.flash = Switches(), Flash(page, saved)
        self.timed = False  # Whether the loop's next wait is for a frame. Else only a press would end it.
        # mypy knows the firmware's classes, which these stand in for.
        parts: Any = self.switches, self.flash
        self.buttons, self.journal = Buttons(parts[0], KEYS, None), open_journal(parts[1])
        self.board = self.deal = self.code = self.drive_trouble = ""
        self.checking = False
        self.gauge, self.has_speaker = None, True
        self.port, self.host_port = RelayPort(page), self._dial
        self.fit_screen()

    def _dial(self) -> Port:
        if not self._page.dial():
            raise SetupError(_NO_RELAY)
        self.invited = self._page.invited()
        return self.port

    def fit_screen(self) -> None:
        """A new screen, of the size that the page now has for it."""
        width, height, tip, tapped = json.loads(self._page.layout())
        self.screen = Display(width, height)
        display: Any = self.screen
        self.display, self.layers = display, display.root_group
        self.canvas = Canvas(width, height, self.screen)
        self.finger = self.buttons.finger = Finger(tip)
        self.labels = TAPPED if tapped else _TYPED

    def set_brightness(self, percent: int) -> None:
        self._page.light(percent)

    def play(self, notes: bytes) -> None:
        self._page.play(notes.hex())

    def wait(self, ms: int, port: Port | None = None) -> None:
        if ms and self.timed and not self.buttons.ready():
            raise NotYet(ms)

    def sleep(self) -> None:
        """A phone puts its own screen to sleep."""
