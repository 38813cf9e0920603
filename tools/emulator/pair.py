"""Two boards that run in step, with each one's TX wired to the other's RX."""

import random
from concurrent.futures import ThreadPoolExecutor
from typing import Self

from .board import Board

STEP_MS = 4  # A byte reaches the other board at most this much late.


class Pair:
    """While its `with` block lasts, only its own `wait` may run the boards. `now` is the time since it began.

    `noise` is the chance that a byte is spoilt, lost or repeated. Unless `plugged`, nothing passes, and
    each loose RX pin picks up a stray byte now and then.
    """

    def __init__(self, one: Board, other: Board) -> None:
        self.boards = [one, other]
        self.now = 0.0
        self.plugged = True
        self.noise = 0.0
        self.sent = [b"", b""]  # All that each has sent.
        self._ahead = [one.now, other.now]  # How far each board's clock is ahead of ours.
        self._held: dict[tuple[int, str], float] = {}
        self._dice = random.Random(1)
        self._threads = ThreadPoolExecutor(2)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._threads.shutdown()

    def replace(self, side: int, board: Board) -> None:
        """As when one is switched off and on again."""
        self.boards[side], self._ahead[side] = board, board.now - self.now

    def wait(self, ms: float) -> None:
        end = self.now + ms
        while self.now < end:
            self.now = min(end, self.now + STEP_MS)
            for board, sent in zip(reversed(self.boards), list(self._threads.map(self._run, (0, 1)))):
                if arriving := self._carried(sent):
                    board.receive(arriving)
            for side, button in [each for each, until in self._held.items() if until <= self.now]:
                del self._held[side, button]
                self.boards[side].release(button)

    def press(self, side: int, button: str, ms: float) -> None:
        """It returns at once, and `wait` lets go of the button after `ms`."""
        self.boards[side].hold(button)
        self._held[side, button] = self.now + ms

    def painted_at(self, side: int) -> float:
        """When that board last drew a pixel."""
        return self.boards[side].painted_at - self._ahead[side]

    def _run(self, side: int) -> bytes:
        board = self.boards[side]
        board.wait(max(0, self.now + self._ahead[side] - board.now))
        sent = board.take_sent()
        self.sent[side] += sent
        return sent

    def _carried(self, sent: bytes) -> bytes:
        dice = self._dice
        if not self.plugged:
            return dice.randbytes(dice.random() < 0.1)
        arriving = bytearray()
        for byte in sent:
            mishaps = [[byte ^ 1 << dice.randrange(8)], [], [byte, byte]]
            arriving.extend(dice.choice(mishaps) if dice.random() < self.noise else [byte])
        return bytes(arriving)
