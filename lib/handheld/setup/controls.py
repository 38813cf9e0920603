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

    from busdisplay import BusDisplay

    from handheld.setup.wiring import Wiring

_SCAN_SECONDS = 0.002


def open_controls(
    wiring: Wiring, board_file: ModuleType | None, display: BusDisplay
) -> tuple[Buttons, dict[str, str]]:
    """The buttons, and what is printed on those for menu and hint."""
    stick = None
    if wiring.text("GIN_STICK_X") or wiring.text("GIN_STICK_Y"):
        from analogio import AnalogIn

        stick = Stick(
            claim("GIN_STICK_X", AnalogIn, wiring.pin("GIN_STICK_X", True)),
            claim("GIN_STICK_Y", AnalogIn, wiring.pin("GIN_STICK_Y", True)),
        )
    touch = hasattr(board_file, "open_touch")
    required = () if touch else ("a", "b") if stick else DIRECTIONS + ("a", "b")
    high = wiring.choice("GIN_BUTTON_PRESSED", "low, high", "low") == "high"
    order = wiring.text("GIN_SHIFT_ORDER").replace(",", " ").split()
    keys: keypad.Keys | keypad.ShiftRegisterKeys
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
    return buttons, labels


def _setting_for(name: str) -> str:
    return "GIN_BUTTON_" + name.upper()
