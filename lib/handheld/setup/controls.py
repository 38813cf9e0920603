"""Starts the buttons, the stick and the touch panel."""

from __future__ import annotations

import keypad
from digitalio import DigitalInOut

from handheld import DIRECTIONS, KEYS, SetupError
from handheld.buttons import Buttons
from handheld.setup.touch import open_touch_panel
from handheld.setup.wiring import claim
from handheld.stick import Stick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

    from busdisplay import BusDisplay

    from handheld.setup.wiring import Wiring

    Scanner = keypad.Keys | keypad.ShiftRegisterKeys

_SCAN_SECONDS = 0.002


def open_controls(
    wiring: Wiring, board_file: ModuleType | None, display: BusDisplay
) -> tuple[Scanner, Buttons, dict[str, str]]:
    """What scans the buttons, the buttons, and what is printed on those for menu and hint."""
    stick = None
    if wiring.text("GIN_STICK_X") or wiring.text("GIN_STICK_Y"):
        from analogio import AnalogIn

        axes: list[Any] = [
            claim(key, AnalogIn, wiring.pin(key, True)) for key in ("GIN_STICK_X", "GIN_STICK_Y")
        ]
        if wiring.choice("GIN_STICK_KIND", "stick, ladder", "stick") == "ladder":
            from handheld.ladder import Ladder

            axes = [Ladder(axis) for axis in axes]
        stick = Stick(*axes)
    touch = hasattr(board_file, "open_touch")
    required = () if touch else ("a", "b") if stick else DIRECTIONS + ("a", "b")
    high = wiring.choice("GIN_BUTTON_PRESSED", "low, high", "low") == "high"
    order = wiring.text("GIN_SHIFT_ORDER").replace(",", " ").split()
    keys: Scanner
    if order:
        if set(required) - set(order) or set(order) - set(KEYS + ("none",)):
            raise wiring.error("GIN_SHIFT_ORDER", "the buttons in order, out of " + " ".join(KEYS) + " none")
        names = tuple(name if name in KEYS else "" for name in order)
        keys = claim(
            "GIN_SHIFT_CLOCK, GIN_SHIFT_DATA, GIN_SHIFT_LATCH",
            keypad.ShiftRegisterKeys,
            clock=wiring.pin("GIN_SHIFT_CLOCK", True),
            data=wiring.pin("GIN_SHIFT_DATA", True),
            latch=wiring.pin("GIN_SHIFT_LATCH", True),
            key_count=len(names),
            value_when_pressed=high,
            interval=_SCAN_SECONDS,
            max_events=32,
        )
    else:
        names = tuple(name for name in KEYS if name in required or wiring.text(_setting_for(name)))
        pins = []
        for name in names:
            pin = wiring.pin(_setting_for(name), True)
            assert pin
            claim(_setting_for(name), DigitalInOut, pin).deinit()  # One at a time, to know which to blame.
            pins.append(pin)
        keys = keypad.Keys(pins, value_when_pressed=high, interval=_SCAN_SECONDS, max_events=32)
    labels = {"hint": ""} if touch else {}  # With no button for a hint, the screen has one.
    for name in ("menu", "hint"):
        if name in names:
            key = "GIN_LABEL_" + name.upper()
            labels[name] = (wiring.text(key) or name).upper()
            if len(labels[name]) > 6 or not all("A" <= c <= "Z" or "0" <= c <= "9" for c in labels[name]):
                raise wiring.error(key, "at most six letters or digits")
    buttons = Buttons(keys.events, names, stick)
    if touch:
        buttons.finger = open_touch_panel(board_file, display.width, display.height)
        if not buttons.finger:  # The linker has left it out.
            raise SetupError(
                "The board file has touch, but the game was installed without it. Install again."
            )
    return keys, buttons, labels


def is_held(keys: Scanner, buttons: Buttons) -> bool:
    """Whether a button, the stick or the screen is pressed now. That press is not passed on."""
    keys.events.clear()
    keys.reset()
    changed, event = [], keypad.Event()
    while keys.events.get_into(event):
        changed.append(event.key_number)
    # A reset reports the keys that are down, but from CircuitPython 9.1.0 to 9.2.0 those that are up.
    reports_up = bool(changed) and event.released
    for number, name in enumerate(buttons.names):
        buttons.down[number] = bool(name) and (number in changed) != reports_up
    held = any(buttons.down) or bool(buttons.stick and buttons.stick.moved())
    if buttons.finger and buttons.finger.ready():
        buttons.finger.clear()
        return True
    return held


def _setting_for(name: str) -> str:
    return "GIN_BUTTON_" + name.upper()
