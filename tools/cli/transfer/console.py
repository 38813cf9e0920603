"""Runs statements on a board through CircuitPython's raw REPL, whose words are the same in every language."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import serial

from .. import UsageError
from .port import find_port, open_port

PATIENCE_SECONDS = 10.0
_RAW, _FRIENDLY, _INTERRUPT, _GO = b"\x01", b"\x02", b"\x03", b"\x04"
_PROMPT = re.compile(rb"raw REPL; CTRL-B to exit\r\n>")
_REPLY = re.compile(rb"OK(?P<output>[^\x04]*)\x04(?P<error>[^\x04]*)\x04>")
_STATUS_BAR = re.compile(rb"\x1b\]0;.*?\x1b\\")  # Firmware may send a window title at any point.
_TRIES = 20


class Console:
    def __init__(self, port: serial.Serial) -> None:
        self._port = port
        self._heard = b""

    def stop_program(self) -> None:
        # The game saves as it stops, and a second Ctrl-C could cut that short. So there is another only
        # after a long silence, as when the board was still starting.
        for _ in range(2):
            self._port.write(_INTERRUPT)
            for _ in range(_TRIES):
                if self._listen(_PROMPT, PATIENCE_SECONDS / _TRIES):
                    return
                self._port.write(b"\r" + _RAW)  # The first key only leaves "Press any key".
        raise self._silence()

    def restart_program(self) -> None:
        self._port.write(_INTERRUPT)  # drops half a statement
        self._port.write(b"\r" + _FRIENDLY + _GO)
        self._listen(re.compile(rb">>> "), PATIENCE_SECONDS / _TRIES)

    def run(self, statement: str) -> str:
        """What it prints."""
        self._port.write(statement.encode() + _GO)
        reply = self._listen(_REPLY, PATIENCE_SECONDS)
        if not reply:
            raise self._silence()
        if error := reply["error"].decode(errors="replace").strip():
            raise UsageError(f"the board says {error.splitlines()[-1]}")
        return reply["output"].decode(errors="replace").strip()

    def follow(self, statement: str) -> Iterator[str | None]:
        """For a program that goes on: each line that it prints, and None after each long silence."""
        self._port.write(statement.encode() + _GO)
        if not self._listen(re.compile(rb"OK"), PATIENCE_SECONDS):
            raise self._silence()
        while True:
            found = self._listen(re.compile(rb"([^\x04]*?)\r?\n|\x04"), PATIENCE_SECONDS)
            if found and found[0] == _GO:
                ending = self._listen(re.compile(rb"([^\x04]*)\x04>"), PATIENCE_SECONDS)
                error = ending[1].decode(errors="replace").strip().rpartition("\n")[2] if ending else ""
                raise UsageError(f"its game stopped ({error or 'with no error'}); run pocket-gin install")
            yield found[1].decode(errors="replace") if found else None

    def _listen(self, wanted: re.Pattern[bytes], seconds: float) -> re.Match[bytes] | None:
        end = time.monotonic() + seconds
        while not (found := wanted.search(self._heard)) and time.monotonic() < end:
            self._heard = _STATUS_BAR.sub(b"", self._heard + self._port.read(self._port.in_waiting or 1))
        if found:
            self._heard = self._heard[found.end() :]
        return found

    def _silence(self) -> UsageError:
        return UsageError(
            f"no answer on {self._port.name}; close any other program that has it open, and reset the board"
        )


@contextmanager
def stopped_board(name: str | None) -> Iterator[Console]:
    """The console of the board on that port, or of the only one. Its game starts again afterwards."""
    name = name or find_port()
    with open_port(name) as port:
        console = Console(port)
        try:
            console.stop_program()
            yield console
        except OSError:  # which is what pyserial's errors are
            raise UsageError(f"lost the board on {name}; plug it in and try again") from None
        finally:
            with suppress(OSError):
                console.restart_program()
