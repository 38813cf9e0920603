"""A line over whatever pyserial opens."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager

import serial
from serial.tools.list_ports import comports

from handheld.port import BAUD
from sim import SimulatorError
from sim.link import Away, Line, nobody_there
from sim.link.serial_errors import busy_or_forbidden


@contextmanager
def serial_line(name: str) -> Iterator[Line]:
    try:
        port = serial.serial_for_url(name, BAUD, timeout=0, exclusive=True)
    except Exception as error:  # What a mistyped address raises depends on its kind.
        if nobody_there(error.__context__):
            raise Away from None
        words = busy_or_forbidden(name, error) or f"cannot link over {name}: {_cause(name, error)}"
        raise SimulatorError(words) from None
    with port:
        yield Line(lambda: port.read(4096), port.write)
        port.flush()


def _cause(name: str, error: Exception) -> str:
    """pyserial wraps the system's error in its own."""
    kind, is_address, _ = name.lower().partition("://")
    inner = error.__context__
    if isinstance(inner, socket.gaierror):
        return "no computer of that name was found"
    if is_address:
        return f"give it as {kind}://HOST:PORT" if inner and kind in ("socket", "rfc2217") else str(error)
    ports = ", ".join(sorted(port.device for port in comports())) or "none"
    return f"give a serial port (this computer has {ports}), socket://HOST:PORT or an invitation"
