"""Finds a board's serial port, and opens it."""

import errno
import os

import serial
from adafruit_board_toolkit.circuitpython_serial import repl_comports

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
        # On Windows pyserial gives only the text of the error, and a port in use is "denied".
        if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            raise UsageError(f"{name} is busy; close the editor or terminal that has it open") from None
        if error.errno == errno.EACCES:
            raise UsageError(f"you may not open {name}; on Linux, join the group that owns it") from None
        cause = os.strerror(error.errno) if error.errno else error
        raise UsageError(f"cannot open {name} as a serial port: {cause}") from None
