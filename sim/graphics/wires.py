"""Reads from one of Blinka's displays how it was set up."""

from typing import Any

from sim.models import Glass


def glass_of(display: Any) -> Glass:
    """The panel on which this display's picture would be right."""
    core = display._core
    bus = core._bus
    clock, data = bus._spi._pins
    return Glass(
        (display.width, display.height),
        False,
        clock,
        data,
        bus._dc._pin,
        bus._chip_select._pin if bus._chip_select else "",
        display._backlight._pin if display._backlight_type else "",
        first_row=core.rowstart,
        first_column=core.colstart,
        rotation=display.rotation,
        lit_when_low=not display._backlight_on_high,
    )
