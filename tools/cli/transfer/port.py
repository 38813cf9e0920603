"""Finds a board's serial port, and opens it."""

import os

import serial
from adafruit_board_toolkit.circuitpython_serial import repl_comports

from sim.link.serial_errors import busy_or_forbidden

from .. import UsageError

_READ_SECONDS = 0.05
_WRITE_SECONDS = 10


def find_port() -> str:
    ports = sorted(port.device for port in repl_comports())
    if len(ports) > 1:
        raise UsageError(f"found {len(ports)} boards ({', '.join(ports)}); name the one to use with --port")
    if not ports:
        raise UsageError("no CircuitPython board found; switch it on and plug it in with a data cable")
    return str(ports[0])


def open_port(name: str) -> serial.Serial:
    try:
        return serial.Serial(
            name, 115200, timeout=_READ_SECONDS, write_timeout=_WRITE_SECONDS, exclusive=True
        )
    except serial.SerialException as error:
        cause = os.strerror(error.errno) if error.errno else error
        words = busy_or_forbidden(name, error) or f"cannot open {name} as a serial port: {cause}"
        raise UsageError(words) from None
