"""The stream of bytes that leads to a friend's device."""

from __future__ import annotations

from busio import UART
from micropython import const

from handheld import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from handheld.console import Handheld

    class Port(Protocol):
        """As much of `busio.UART` as a link needs. Once it is open, it never raises and never waits.

        On a board, `write` takes as long as the bytes do, and `read` may give None though some are waiting.
        """

        @property
        def in_waiting(self) -> int: ...
        def read(self, __count: int) -> bytes | None: ...
        def write(self, __data: bytes) -> int | None: ...
        def deinit(self) -> None: ...


BAUD = const(115_200)
_ROOM = const(256)  # Bytes, for what arrives while a screen is painted.


def open_port(handheld: Handheld) -> Port:
    """Raises SetupError, with words for the player, if there is none."""
    if handheld.host_port:
        return handheld.host_port()
    if not handheld.link_pins:
        raise SetupError("Name two serial pins in settings.toml, as GIN_LINK_TX and GIN_LINK_RX.")
    tx, rx = handheld.link_pins
    try:
        return UART(tx, rx, baudrate=BAUD, timeout=0, receiver_buffer_size=_ROOM)
    except (ValueError, RuntimeError) as error:
        raise SetupError(f"GIN_LINK_TX and GIN_LINK_RX: {error}. Check the pins in settings.toml.") from None
