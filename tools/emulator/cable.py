"""A board's serial console as a pseudo-terminal, for programs that open a port. Windows has none."""

import os
import select
import threading
import tty
from collections.abc import Callable
from typing import Protocol, Self

_STEP_MS = 10


class Board(Protocol):
    console: str

    def wait(self, ms: float) -> None: ...
    def type(self, text: str) -> None: ...


class Cable:
    """While its `with` block lasts the board runs by itself, and nothing else may drive it.

    `port` is the name to open. `pull_when` is asked, with all that was sent so far, before each byte passes.
    """

    def __init__(self, board: Board, pull_when: Callable[[str], bool] = lambda _sent: False) -> None:
        self._board = board
        self._pull_when = pull_when
        self._board_end, self._computer_end = os.openpty()
        tty.setraw(self._computer_end)
        os.set_blocking(self._board_end, False)
        self.port = os.ttyname(self._computer_end)
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._carry)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._done.set()
        self._thread.join()
        os.close(self._computer_end)

    def _carry(self) -> None:
        shown, sent, unread = len(self._board.console), "", b""
        with open(self._board_end, "r+b", buffering=0) as line:
            while (waiting := select.select([line], [], [], 0.001)[0]) or not self._done.is_set():
                for letter in (line.read(256) or b"").decode() if waiting else "":
                    sent += letter
                    if self._pull_when(sent):
                        return
                    self._board.type(letter)
                self._board.wait(_STEP_MS)
                unread += self._board.console[shown:].encode()
                shown = len(self._board.console)
                unread = unread[line.write(unread) or 0 :]
