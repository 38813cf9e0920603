"""Sleep, with the panel and the amplifier off."""

from __future__ import annotations

import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Handheld


def sleep(handheld: Handheld) -> None:
    """The processor idles between looks at the buttons: a pin alarm cannot see through a shift register."""
    percent, bus, buttons = handheld.brightness, handheld.bus, handheld.buttons
    handheld.play(b"")
    handheld.set_brightness(0)
    try:
        if bus:
            bus.send(0x10, b"")  # sleep in; the panel keeps its picture
            time.sleep(0.12)
        buttons.held = ""
        while not buttons.ready():
            time.sleep(0.05)
    finally:  # After a reload or Ctrl-C, the firmware does not start a built-in panel again.
        if bus:
            bus.send(0x11, b"")  # sleep out
            time.sleep(0.12)
        handheld.set_brightness(percent)
    buttons.clear()
    buttons.held = ""
