"""A board for MicroPython on a desktop. It runs its drive's code.py, and makes the presses in presses.txt.

A press is a button's number, or the points of a touch as in "10,20:30,40". "fault" may stand for either.
After a "<" comes the line that a friend's device says from then on.

Its clock moves only while the game sleeps, so every run is the same. Before each press it prints a checksum
of all that has gone to the panel, the speaker and the flash. Its heap is always "full": a linked game then
drops every part that it is not using, and so fails at once if it has kept hold of one.
"""

from __future__ import annotations

import builtins
import os
import sys
from binascii import crc32

import graphics  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_QUIET_MS = 3000  # With nothing drawn for this long, the game is waiting for a press.
_SHORTEST_NAP_MS = 20
_POINT_MS = 100  # How long a finger stays at each point.
_AGAIN_MS = 500  # A friend's device repeats itself.
_OPEN = open


class Thing:
    """A module, or an object of the firmware's that only holds what it is given."""

    def __init__(self, *_given: object, **members: object) -> None:
        for name, member in members.items():
            setattr(self, name, member)


class Bench:
    """The clock, the buttons' queue, the touch panel, and the record of what the game has done."""

    overflowed = False

    def __init__(self, presses: list[str]) -> None:
        self._presses, self._events = presses, [(0, False)]
        self._path: list[str] = []
        self.friend_says = b""
        self.now = self._busy_at = self._touched_at = self._checksum = 0

    def note(self, data: Any) -> None:
        self._checksum, self._busy_at = crc32(data, self._checksum), self.now

    def sleep(self, seconds: float) -> None:
        self.now += max(_SHORTEST_NAP_MS, int(seconds * 1000))
        if self.now - self._busy_at >= _QUIET_MS:
            print(len(self._presses), "presses to go:", self._checksum)
            if not self._presses:
                sys.exit()
            self._busy_at, press = self.now, self._presses.pop(0)
            if press == "fault":
                raise MemoryError
            if press[0] == "<":
                self.friend_says = press[1:].encode() + b"\n"
            elif "," in press:
                self._path, self._touched_at = press.split(":"), self.now
            else:
                self._events += [(int(press), True), (int(press), False)]

    @property
    def touch_point(self) -> list[int] | None:
        if self._path and self.now - self._touched_at >= _POINT_MS:
            self._path, self._touched_at = self._path[1:], self.now
        if self._path == ["fault"]:
            self._path = []
            raise MemoryError
        return [int(number) for number in self._path[0].split(",")] if self._path else None

    def clear(self) -> None:
        self._events = []

    def get_into(self, event: Any) -> bool:
        if not self._events:
            return False
        event.key_number, event.pressed = self._events.pop(0)
        event.released, event.timestamp = not event.pressed, self.now
        return True


class Panel:
    """The display and its bus."""

    rotation = 0

    def __init__(self, bench: Bench, width: int, height: int) -> None:
        self._bench, self.bus, self.width, self.height = bench, self, width, height
        self.root_group, self._layers = graphics.Group(), ""

    def send(self, command: int, data: Any) -> None:
        self._bench.note(data)

    def refresh(self) -> None:
        placed = self.root_group.placed(0, 0)
        layers = repr([(x, y, grid.pixel_shader.pixels, crc32(grid.bitmap)) for grid, x, y in placed])
        if layers != self._layers:
            self._layers = layers
            self._bench.note(layers)


class Uart:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._written, self._read_at = bench, b"", bench.now

    @property
    def in_waiting(self) -> int:
        return len(self._bench.friend_says) * (self._bench.now - self._read_at >= _AGAIN_MS)

    def read(self, _count: int) -> bytes:
        self._read_at = self._bench.now
        return self._bench.friend_says

    def write(self, data: bytes) -> None:
        if data != self._written:
            self._written = data
            self._bench.note(data)

    def deinit(self) -> None:
        self._bench.note(b"hung up")


class Buzzer:
    frequency = 0

    def __init__(self, bench: Bench) -> None:
        self._bench = bench

    def _sound(self, duty_cycle: int) -> None:
        self._bench.note(repr((self.frequency, duty_cycle)))

    duty_cycle = property(None, _sound)


class Flash:
    """`trouble` is "worn" if no write takes, and "dead" if it cannot even be read."""

    def __init__(self, bench: Bench, data: bytes, trouble: str) -> None:
        self._bench, self._data, self._trouble = bench, bytearray(data), trouble

    def __len__(self) -> int:
        if self._trouble == "dead":
            raise RuntimeError
        return len(self._data)

    def __getitem__(self, index: Any) -> Any:
        return self._data[index]

    def __setitem__(self, index: slice, data: bytes) -> None:
        self._bench.note(data)
        if self._trouble != "worn":
            self._data[index] = data


class RingFile:
    def __init__(self, bench: Bench, trouble: str) -> None:
        self._bench, self._trouble, self._file = bench, trouble, open("ring.bin", "r+b")
        self.seek, self.read = self._file.seek, self._file.read

    def write(self, data: Any) -> int:
        if any(data):  # The linked code.py alone begins with a block of zeros.
            self._bench.note(data)
        return len(data) if self._trouble == "worn" else self._file.write(data)


class Board(Thing):
    def __getattr__(self, name: str) -> Thing:
        return Thing()  # It has any pin.


def tell(error: BaseException) -> None:
    """The builds' tracebacks differ, so those go where they are not compared."""
    print("error:", type(error).__name__)
    sys.print_exception(error, sys.stderr)  # type: ignore[attr-defined]


def firmware(board_id: str, width: str, height: str, trouble: str) -> dict[str, Any]:
    with open("presses.txt") as presses, open("flash.bin", "rb") as flash:
        bench = Bench(presses.read().split())
        nvm = Flash(bench, flash.read(), trouble)
    keys, pin = (
        Thing(events=bench, reset=lambda: None),
        Thing(deinit=lambda: None, switch_to_output=lambda value: None),
    )
    ring = RingFile(bench, trouble)

    def open_on_drive(path: str, *mode: Any) -> Any:
        """The drive is this folder, and not the root of the computer's."""
        return (
            ring if path.endswith("copies.bin") and trouble != "no ring" else _OPEN(path.lstrip("/"), *mode)
        )

    builtins.open = open_on_drive  # type: ignore[assignment]
    return {
        "__future__": Thing(annotations=None),
        "analogio": Thing(AnalogIn=lambda _: Thing(value=0)),
        "bitmaptools": graphics,
        "board": Board(board_id=board_id, DISPLAY=Panel(bench, int(width), int(height)), TOUCH=bench),
        "busio": Thing(UART=lambda *_, **__: Uart(bench)),
        "digitalio": Thing(DigitalInOut=lambda _: pin),
        "displayio": graphics,
        "gc": Thing(collect=lambda: None, mem_free=lambda: 0),
        "keypad": Thing(Event=Thing, Keys=lambda *_, **__: keys, ShiftRegisterKeys=lambda **_: keys),
        "microcontroller": Thing(Pin=Thing, nvm=nvm),
        "os": Thing(listdir=os.listdir, urandom=lambda size: b"\1" * size, sync=lambda: None),
        "pwmio": Thing(PWMOut=lambda *_, **__: Buzzer(bench)),
        "supervisor": Thing(ticks_ms=lambda: bench.now, runtime=Thing(usb_connected=True)),
        "time": Thing(sleep=bench.sleep),
        "traceback": Thing(print_exception=tell),
    }


def tell_of_routes() -> None:
    """Only the plain build has its loader under that name."""
    from gin import loader

    load = loader.load

    def telling(function: Any, beside: bool = False, lasting: bool = False) -> Any:
        print("route", function.__name__)
        return load(function, beside, lasting)

    loader.load = telling


def main(build: str, *board: str) -> None:
    sys.modules.update(firmware(*board))
    sys.path[:] = ["", "lib"]
    if build == "plain":
        tell_of_routes()
    with open("code.py") as code:
        exec(code.read(), {"__name__": "__main__"})


main(*sys.argv[1:])
