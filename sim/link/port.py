"""The port that the game is given. A thread does whatever can wait or fail, so the game never does."""

import threading
from collections import deque
from contextlib import ExitStack, suppress
from typing import Self

from sim import SimulatorError
from sim.link import Away, Dial, Line, TurnedAway

_ROOM = 4096  # Bytes that the game has not read. Older ones are dropped.
_UNSENT = 64  # Writes, likewise.
_LOOK_SECONDS = 0.01
_RETRY_SECONDS = 0.5
_LEAVE_SECONDS = 5


class Link:
    """Use it in a `with`. `refusal` is set when it has given up, and the end of the `with` raises that.

    `deinit` closes the line, and the next use opens it again.
    """

    def __init__(self, dial: Dial, invited: bool = False) -> None:
        self.invited = invited
        self.refusal: SimulatorError | None = None
        self._dial = dial
        self._heard: deque[int] = deque(maxlen=_ROOM)
        self._unsent: deque[bytes] = deque(maxlen=_UNSENT)
        self._line: Line | None = None
        self._open = ExitStack()
        self._has_been_open = False
        self._wanted = True
        self._stirred, self._ended = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self) -> Self:
        """The first try is made at once, so that a wrong port is told of before a window opens."""
        with suppress(Away):
            self._connect()
        self._thread.start()
        return self

    def __exit__(self, failure: object, *_details: object) -> None:
        """Waits until all that was written has left, if there is a line to take it."""
        self._ended.set()
        self._stirred.set()
        self._thread.join(_LEAVE_SECONDS)
        if self.refusal and not failure:
            raise self.refusal

    @property
    def in_waiting(self) -> int:
        self._wanted = True
        return len(self._heard)

    def read(self, count: int, /) -> bytes:
        return bytes(self._heard.popleft() for _ in range(min(count, len(self._heard))))

    def write(self, data: bytes, /) -> int:
        self._wanted = True
        self._unsent.append(bytes(data))
        self._stirred.set()
        return len(data)

    def deinit(self) -> None:
        self._wanted = False
        self._heard.clear()

    def _connect(self) -> Line:
        self._line = self._open.enter_context(self._dial())
        self._has_been_open = True
        while len(self._unsent) > 1:  # The latest says all that the others did.
            self._unsent.popleft()
        return self._line

    def _run(self) -> None:
        ended = False
        while True:
            if self._line or self._wanted and (self._unsent or not ended):
                self._call()
            if ended or self.refusal:
                return
            ended = self._ended.wait(_RETRY_SECONDS)

    def _call(self) -> None:
        try:
            with self._open:
                self._carry(self._line or self._connect())
        except Exception as error:  # A lost line takes many forms, not all of them an OSError.
            if isinstance(error, TurnedAway) or isinstance(error, SimulatorError) and not self._has_been_open:
                self.refusal = error
        self._line = None

    def _carry(self, line: Line) -> None:
        latest, answered = b"", False
        while True:
            self._stirred.clear()
            last_round = self._ended.is_set() or not self._wanted
            while self._unsent:
                latest = self._unsent.popleft()
                line.write(latest)
            if last_round:
                return
            taken = 0
            while taken < _ROOM and (data := line.read()):
                if latest and not answered:
                    line.write(latest)  # The friend may have come only since.
                answered = True
                self._heard.extend(data)
                taken += len(data)
            self._stirred.wait(_LOOK_SECONDS)
