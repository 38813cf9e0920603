"""The handheld that the game is given."""

from __future__ import annotations

import time

from supervisor import ticks_ms

from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay
    from displayio import Group
    from fourwire import FourWire
    from microcontroller import Pin

    from handheld.buttons import Buttons
    from handheld.canvas import Canvas
    from handheld.gauge import Gauge
    from handheld.journal import Journal
    from handheld.port import Port
    from handheld.speaker import Speaker


class Handheld:
    """`handheld.setup.assemble.open_handheld` fills in the parts."""

    board: str  # its id; empty where there is no hardware to check
    settings: dict[str, object]  # those of the board file and of settings.toml
    checking: bool  # whether it was switched on to be checked
    display: BusDisplay
    bus: FourWire | None  # set if the panel takes the MIPI sleep commands
    layers: Group  # the one root group, which lasts; what it holds is drawn over the canvas
    canvas: Canvas
    deal: str  # GIN_DEAL as it was typed
    code: str  # and GIN_SET
    dimmable: bool
    brightness: int
    buttons: Buttons
    labels: dict[str, str]
    speaker: Speaker | None
    has_speaker: bool
    gauge: Gauge | None
    journal: Journal
    drive_trouble: str  # why the drive keeps no copies: "missing" or "locked". Empty if it does
    link_pins: tuple[Pin, Pin] | None = None  # to send and to receive on
    # A desktop or a page has no pins, and may set these.
    host_port: Callable[[], Port] | None = None
    linking = False  # whether it was switched on to play a friend
    invited = False  # whether that friend sent an invitation

    def ticks(self) -> int:
        """Milliseconds, wrapping at 2**29. Compare them with `handheld.clock.since`."""
        now: int = ticks_ms()
        return now

    def set_brightness(self, percent: int) -> None:
        self.brightness = percent
        try:
            # A backlight without PWM goes out at anything below full.
            self.display.brightness = min(percent, 100) / 100 if self.dimmable else int(percent > 0)
        except RuntimeError:
            return  # The backlight is wired to the supply.

    def play(self, notes: bytes) -> None:
        """Start pairs of (MIDI note or 0 for a rest, hundredths of a second). `wait` keeps them going."""
        if self.speaker:
            self.speaker.play(notes)

    def battery(self) -> int | None:
        """Percent, or None where there is no cell to measure."""
        return self.gauge.read() if self.gauge else None

    def wait(self, ms: int, port: Port | None = None) -> None:
        """Nap until a press is ready, the port has bytes, or `ms` have passed."""
        start = ticks_ms()
        while True:
            if self.speaker:
                self.speaker.update()
            if self.buttons.ready() or (port and port.in_waiting) or since(ticks_ms(), start) >= ms:
                return
            time.sleep(0.002)

    def sleep(self) -> None:
        """Go dark until a press or a touch, and swallow that.

        The processor idles between looks at the buttons: a pin alarm cannot see through a shift register.
        """
        percent, bus, buttons = self.brightness, self.bus, self.buttons
        self.play(b"")
        self.set_brightness(0)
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
            self.set_brightness(percent)
        buttons.clear()
        buttons.held = ""
