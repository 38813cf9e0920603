"""The state of the board that is switched on. The stand-in modules read and change it."""

import math
from collections import deque
from collections.abc import Callable
from itertools import accumulate
from typing import Any, ClassVar

from sim.midi import Tune
from sim.models import Model
from sim.nvm import Nvm
from sim.panel import Panel

TICKS_PERIOD = 1 << 29
_FIRST_TICK = TICKS_PERIOD - 65536  # As on a board, the clock wraps about 65 s after power-on.
_STICK_AT_REST = (35000, 34200)
_STICK_PUSHED = {"left": (900, 34200), "right": (64800, 34200), "up": (35000, 900), "down": (35000, 64800)}
_LADDER_PUSHED = {"left": (62000, 0), "right": (31000, 0), "up": (0, 62000), "down": (0, 31000)}


class SwitchedOff(BaseException):
    """Ends a run. The game catches every `Exception`, so this is not one."""


class Clock:
    """Virtual time: sleeping just moves it on."""

    def __init__(self) -> None:
        self._skipped = 0

    def now(self) -> int:
        """Milliseconds since power-on."""
        return self._skipped

    def advance(self, ms: int) -> None:
        self._skipped += ms

    def sleep(self, seconds: float) -> None:
        self.advance(round(seconds * 1000))


class Circuit:
    live: ClassVar["Circuit | None"] = None

    def __init__(self, model: Model, nvm: Nvm, clock: Clock, paint: bool) -> None:
        self.model = model
        self.nvm = nvm
        self.clock = clock
        self.paint = paint
        self.panel = Panel(model.glass)
        self.display: Any = None  # board.DISPLAY
        self.claimed: set[str] = set()
        self.levels: dict[str, float] = {}  # what each output pin is driven to, from 0 to 1
        self.volts = 3.95
        self.usb = False
        self.scanners: list[Callable[[str, bool], None]] = []
        self.held: set[str] = set()
        self.stick = self._rest = (0, 0) if model.ladder else _STICK_AT_REST
        self._stick_path: deque[tuple[int, int]] = deque()
        self._notes: deque[int] = deque(maxlen=10000)
        self._hertz = 0.0
        self._coming: deque[tuple[int, float]] = deque()  # when each pitch starts
        self.on_tune: Callable[[Tune], None] | None = None
        self.on_tone: Callable[[float], None] | None = None

    def ticks(self) -> int:
        return (_FIRST_TICK + self.clock.now()) % TICKS_PERIOD

    def switch(self, key: str, down: bool) -> None:
        if self.model.stick and key in _STICK_PUSHED:
            # Nothing queues a stick's moves, so each position lasts until the program has read it.
            pushed = _LADDER_PUSHED if self.model.ladder else _STICK_PUSHED
            self._stick_path.append(pushed[key] if down else self._rest)
        else:
            self.held = self.held | {key} if down else self.held - {key}
            for scanner in self.scanners:
                scanner(key, down)

    def analog(self, pin: str) -> int:
        model = self.model
        if pin in model.stick:
            axis = model.stick.index(pin)
            if axis == 0 and self._stick_path:
                self.stick = self._stick_path.popleft()
            return self.stick[axis]
        if pin == model.battery:
            return min(65535, round(max(0, self.volts - model.diode_volts) / model.divider / 3.3 * 65536))
        return 0

    @property
    def hertz(self) -> float:
        """What is sounding now."""
        self._catch_up()
        return self._hertz

    @property
    def notes(self) -> deque[int]:
        """The MIDI notes heard so far."""
        self._catch_up()
        return self._notes

    def sound(self, pin: str, hertz: float) -> None:
        """A tone on `pin`, until the next. It is heard if the speaker is there and its amplifier is on."""
        if pin == self.model.speaker:
            self._catch_up()
            self._coming = deque([(self.clock.now(), hertz if self._amplified() else 0)])
            if self.on_tone:
                self.on_tone(self.hertz)

    def play(self, pin: str, tune: Tune) -> None:
        """A tune on `pin`, which goes on by itself."""
        self.sound(pin, 0)
        if pin == self.model.speaker and self._amplified():
            starts = accumulate((ms for _, ms in tune), initial=self.clock.now())
            self._coming.extend(zip(starts, [*(hertz for hertz, _ in tune), 0]))
            if self.on_tune:
                self.on_tune(tune)

    def _amplified(self) -> bool:
        return not self.model.amplifier or bool(self.levels.get(self.model.amplifier))

    def _catch_up(self) -> None:
        while self._coming and self._coming[0][0] <= self.clock.now():
            self._hertz = self._coming.popleft()[1]
            if self._hertz:
                self._notes.append(round(69 + 12 * math.log2(self._hertz / 440)))


def live() -> Circuit:
    if Circuit.live is None:
        raise RuntimeError("no simulated board is switched on; use `with Device(...)`")
    return Circuit.live


def painting() -> bool:
    return Circuit.live is None or Circuit.live.paint
