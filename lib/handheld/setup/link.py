"""Finds the pins that lead to a friend's handheld. Nothing drives them until the link is used."""

from __future__ import annotations

from handheld import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from handheld.setup.wiring import Wiring

_TX, _RX = "GIN_LINK_TX", "GIN_LINK_RX"


def find_link_pins(wiring: Wiring, settings: dict[str, str]) -> tuple[Pin, Pin] | None:
    """It comes after every other part, since a board file's pins give way to any use in the `settings`."""
    chosen = _TX in settings or _RX in settings
    named = [key for key in (_TX, _RX) if wiring.text(key) and (key in settings or not chosen)]
    if len(named) == 1:
        other = _RX if _TX in named else _TX
        raise SetupError(f"{named[0]} is set, but {other} is not. In settings.toml, set both or neither.")
    if not named or not (chosen or (wiring.is_free(_TX) and wiring.is_free(_RX))):
        return None
    tx, rx = wiring.pin(_TX), wiring.pin(_RX)
    assert tx and rx
    return tx, rx
