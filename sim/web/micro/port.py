"""The page's socket to its relay, as the game's port."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sim.web.micro.session import Page

_ROOM = 1024  # Bytes. The oldest make way, since each line says all.


class RelayPort:
    def __init__(self, page: Page) -> None:
        self._page, self._arrived = page, b""

    def receive(self, data: bytes) -> None:
        self._arrived = (self._arrived + data)[-_ROOM:]

    @property
    def in_waiting(self) -> int:
        return len(self._arrived)

    def read(self, count: int) -> bytes:
        data, self._arrived = self._arrived[:count], self._arrived[count:]
        return data

    def write(self, data: bytes) -> int:
        self._page.say(data.hex())
        return len(data)

    def deinit(self) -> None:
        self._arrived = b""
        self._page.hang_up()
