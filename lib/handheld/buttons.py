"""Turns switches and a stick into presses: debounced, in order, and repeating while a direction is held."""

from __future__ import annotations

from keypad import Event
from micropython import const
from supervisor import ticks_ms

from handheld import DIRECTIONS
from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keypad import EventQueue

    from handheld.finger import Finger
    from handheld.stick import Stick
    from handheld.touch_panel import TouchPanel

# A press counts at its first edge, so debouncing adds no delay. It must follow this long a rest.
_REST_MS = const(20)
_FIRST_REPEAT_MS = const(350)
_REPEAT_MS = const(90)
_STUCK_MS = const(10_000)  # No thumb holds a direction longer, but the inside of a bag does.


class Buttons:
    def __init__(self, events: EventQueue, names: tuple[str, ...], stick: Stick | None) -> None:
        self._events = events
        self.names = names
        self.stick = stick
        self.down = bytearray(len(names))  # whether each is, as far as the presses have been read
        # Its touches end a wait too, but `poll` does not give them. Naming the subclass keeps it loaded.
        self.finger: Finger | TouchPanel | None = None
        self._event = Event()
        self._released = [ticks_ms() - 1000] * len(names)
        self._next = ""
        self.held = ""  # the direction that repeats
        self.repeated = False  # whether the last press was only a held direction's
        self.pressed = 0  # when the last press was made, however late it is polled
        self._start = 0
        self._delay = 0

    def poll(self) -> str:
        """The next press, or an empty string."""
        self.ready()
        name = self._next
        self._next = ""
        return name

    def clear(self) -> None:
        """Forget the presses that are queued."""
        while self.poll():
            pass
        if self.finger:
            self.finger.clear()

    def ready(self) -> bool:
        """Whether `poll` has a press to give, or the finger has done something."""
        event = self._event
        while not self._next:
            if self._events.get_into(event):
                number = event.key_number
                self.down[number] = event.pressed
                if event.released:
                    self._released[number] = event.timestamp
                elif since(event.timestamp, self._released[number]) >= _REST_MS:
                    self._press(self.names[number], event.timestamp)
                self._track(self.names[number], event.pressed)
            elif self._events.overflowed:
                # A release may have been lost, and its direction would repeat for ever.
                self._events.clear()
                self.held = ""
            elif self.stick and self.stick.moved():
                self.held = self.stick.direction
                self._press(self.held, ticks_ms())
                self._track(self._next, True)
            elif self.held and since(ticks_ms(), self.pressed) >= _STUCK_MS:
                self.held = ""
            elif self.held and since(ticks_ms(), self._start) >= self._delay:
                self._next, self.repeated = self.held, True
                self._start = ticks_ms()
                self._delay = _REPEAT_MS
            else:
                return self.finger.ready() if self.finger else False
        return True

    def _press(self, name: str, when: int) -> None:
        self._next, self.repeated, self.pressed = name, False, when

    def _track(self, name: str, pressed: bool) -> None:
        if pressed:
            self.held = name if name in DIRECTIONS else ""
            self._start = ticks_ms()
            self._delay = _FIRST_REPEAT_MS
        elif name == self.held:
            self.held = ""
