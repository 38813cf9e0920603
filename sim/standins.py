"""CircuitPython's hardware modules, as far as the game and Blinka's displayio use them."""

import sys
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import ModuleType, SimpleNamespace
from typing import Any

from sim.circuit import live
from sim.midi import MidiTrack


@dataclass(frozen=True)
class Pin:
    name: str


def _claim(pin: Pin) -> str:
    if not isinstance(pin, Pin):
        raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
    if pin.name in live().claimed:
        raise ValueError(f"{pin.name} in use")
    live().claimed.add(pin.name)
    return pin.name


class DigitalInOut:
    def __init__(self, pin: Pin) -> None:
        self._pin = _claim(pin)

    def deinit(self) -> None:
        live().claimed.remove(self._pin)

    def switch_to_output(self, value: bool = False) -> None:
        self.value = value

    @property
    def value(self) -> bool:
        return bool(live().levels.get(self._pin))

    @value.setter
    def value(self, value: bool) -> None:
        live().levels[self._pin] = bool(value)


class SPI:
    def __init__(self, clock: Pin, MOSI: Pin, MISO: Pin | None = None) -> None:
        glass, pinout = live().model.glass, live().model.pinout
        if pinout and not pinout.has_spi(clock.name, MOSI.name):
            raise ValueError("Invalid pins")
        self._pins = (_claim(clock), _claim(MOSI))
        self._reaches_panel = self._pins == (glass.clock, glass.data)
        self._locked = False
        self._mode = self._hertz = 0

    def deinit(self) -> None:
        live().claimed.difference_update(self._pins)

    def try_lock(self) -> bool:
        free, self._locked = not self._locked, True
        return free

    def unlock(self) -> None:
        self._locked = False

    def configure(self, *, baudrate: int = 100000, polarity: int = 0, phase: int = 0) -> None:
        self._mode, self._hertz = 2 * polarity + phase, baudrate

    def write(self, data: bytes) -> None:
        circuit = live()
        glass = circuit.model.glass
        if glass.select:
            listening = self._mode in (0, 3) and not circuit.levels.get(glass.select, True)
        else:
            listening = self._mode == 3  # as an ST7789 with no CS pin
        if data and self._reaches_panel and listening:
            circuit.panel.receive(bytes(data), bool(circuit.levels.get(glass.command)), self._hertz)


class UART:
    """Only to try its pins. A `Device` gives the game a port of its own."""

    def __init__(self, tx: Pin, rx: Pin, *, baudrate: int, timeout: float, receiver_buffer_size: int) -> None:
        pinout = live().model.pinout  # It does not tell the two RP chips apart.
        if pinout and not pinout.has_uart(tx.name, rx.name, rp2350=True):
            raise ValueError("Invalid pins")
        self._pins = (_claim(tx), _claim(rx))

    def deinit(self) -> None:
        live().claimed.difference_update(self._pins)


class AnalogIn:
    def __init__(self, pin: Pin) -> None:
        model = live().model
        if not (
            model.pinout.is_analogue(pin.name) if model.pinout else pin.name in (*model.stick, model.battery)
        ):
            raise ValueError("Invalid pin")
        self._pin = _claim(pin)

    @property
    def value(self) -> int:
        return live().analog(self._pin)


class NoTimerError(ValueError, NotImplementedError):
    """Firmware raises the first; Blinka's display falls back to an on-off backlight only on the second."""


class PWMOut:
    def __init__(
        self, pin: Pin, *, duty_cycle: int = 0, frequency: int = 500, variable_frequency: bool = False
    ) -> None:
        if pin.name in live().model.no_timer:
            raise NoTimerError("Invalid pin")
        self._pin = _claim(pin)
        self.frequency = frequency
        self.duty_cycle = duty_cycle

    @property
    def duty_cycle(self) -> int:
        return round(live().levels[self._pin] * 0xFFFF)

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        live().levels[self._pin] = duty_cycle / 0xFFFF
        live().sound(self._pin, self.frequency if duty_cycle else 0)


@dataclass
class RawSample:
    buffer: Sequence[int]
    sample_rate: int = 8000


class AudioOut:
    def __init__(self, pin: Pin, *, quiescent_value: int = 0x8000) -> None:
        if pin.name != "SPEAKER":
            raise ValueError("Invalid pin")
        self._pin = _claim(pin)

    def play(self, sample: RawSample | MidiTrack, *, loop: bool = False) -> None:
        if isinstance(sample, MidiTrack):
            live().play(self._pin, sample.tune)
        else:
            live().sound(self._pin, sample.sample_rate / len(sample.buffer) if loop else 0)

    def stop(self) -> None:
        live().sound(self._pin, 0)


class PWMAudioOut(AudioOut):
    def __init__(self, pin: Pin, *, quiescent_value: int = 0x8000) -> None:
        if live().model.chip != "rp2040":
            raise ValueError("Invalid pin")  # Its firmware lacks the module altogether.
        self._pin = _claim(pin)


@dataclass
class Event:
    key_number: int = 0
    pressed: bool = True
    timestamp: int = 0

    @property
    def released(self) -> bool:
        return not self.pressed


class EventQueue:
    def __init__(self, keys: Sequence[str | None], inverted: bool, size: int) -> None:
        self.overflowed = False
        self._keys = keys
        self._inverted = inverted
        self._size = size
        self._events: deque[Event] = deque()
        live().scanners.append(self._record)

    def _record(self, key: str, down: bool) -> None:
        if key not in self._keys:
            return
        if len(self._events) == self._size:
            self.overflowed = True
        else:
            self._events.append(Event(self._keys.index(key), down != self._inverted, live().ticks()))

    def get_into(self, event: Event) -> bool:
        if not self._events:
            return False
        vars(event).update(vars(self._events.popleft()))
        return True

    def clear(self) -> None:
        self._events.clear()
        self.overflowed = False

    def report_held(self) -> None:
        for number, key in enumerate(self._keys):
            if key and (key in live().held) != self._inverted:
                self._events.append(Event(number, True, live().ticks()))


class Scanner:
    events: EventQueue

    def reset(self) -> None:
        self.events.report_held()


class Keys(Scanner):
    def __init__(
        self, pins: Sequence[Pin], *, value_when_pressed: bool, interval: float = 0.02, max_events: int = 64
    ) -> None:
        model = live().model
        keys = [model.switches.get(_claim(pin)) for pin in pins]
        # A pin that is pulled the way that its switch pulls it reads as pressed at no time.
        self.events = EventQueue(keys if value_when_pressed == model.pressed_high else (), False, max_events)


class ShiftRegisterKeys(Scanner):
    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        key_count: int,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        model = live().model
        wired = (_claim(clock), _claim(data), _claim(latch)) == model.shift_pins
        keys = model.shifted[:key_count] if wired else ()
        self.events = EventQueue(keys, value_when_pressed != model.pressed_high, max_events)


def _board_attribute(name: str) -> Any:
    circuit = live()
    if name == "board_id":
        return circuit.model.board_id
    if name == "DISPLAY" and circuit.display is not None:
        return circuit.display
    if name == "SPI":
        return lambda: SPI(_board_attribute("SCK"), _board_attribute("MOSI"))
    pinout = circuit.model.pinout
    if pin := pinout.pin(name) if pinout else name * (name in circuit.model.pins):
        return Pin(pin)
    raise AttributeError(f"'module' object has no attribute '{name}'")


def _supply(name: str, computed: Callable[[str], Any] | None = None, **members: Any) -> None:
    """Register a module. `computed` answers for the members that depend on which board is on."""

    def missing(member: str) -> Any:
        if computed is None or member.startswith("__"):
            raise AttributeError(f"the simulator's {name} has no {member}")
        return computed(member)

    module = sys.modules[name] = ModuleType(name)
    vars(module).update(members, __getattr__=missing)


def _only(wanted: str, value: Callable[[], Any]) -> Callable[[str], Any]:
    def computed(member: str) -> Any:
        if member != wanted:
            raise AttributeError(member)
        return value()

    return computed


def install() -> None:
    """Put the stand-ins in place of Blinka's modules, which look for real pins."""
    _supply("board", _board_attribute)
    _supply("microcontroller", _only("nvm", lambda: live().nvm), Pin=Pin)
    _supply(
        "supervisor",
        _only("runtime", lambda: SimpleNamespace(usb_connected=live().usb)),
        ticks_ms=lambda: live().ticks(),
    )
    _supply("digitalio", DigitalInOut=DigitalInOut)
    _supply("busio", SPI=SPI, I2C=object, UART=UART)
    _supply("analogio", AnalogIn=AnalogIn)
    _supply("pwmio", PWMOut=PWMOut)
    _supply("audiocore", RawSample=RawSample)
    _supply("audioio", AudioOut=AudioOut)
    _supply("audiopwmio", PWMAudioOut=PWMAudioOut)
    _supply("synthio", MidiTrack=MidiTrack)
    _supply("keypad", Event=Event, Keys=Keys, ShiftRegisterKeys=ShiftRegisterKeys)
