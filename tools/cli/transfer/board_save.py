"""Reads a board's save from both its places, and writes one to `nvm`. It needs no game on the drive."""

import base64
import io
from binascii import crc32
from functools import cache

from handheld.log import SIZE
from handheld.recover import open_journal
from handheld.ring import RING_FILE, Ring
from sim.nvm import Nvm

from .. import UsageError
from .console import Console

_PIECE = 192  # As base64 in a statement, this fits a board's input buffer whole.


class BoardSave:
    def __init__(self, console: Console) -> None:
        self._console = console
        console.run("from microcontroller import nvm; from binascii import a2b_base64, b2a_base64, crc32")
        if console.run(f"print(nvm is not None and len(nvm) >= {SIZE})") != "True":
            raise UsageError("this board has under 4 KB of nvm, so its save cannot be moved")
        self._chip = "rp2040" if console.run(f"print(len(nvm) == {SIZE})") == "True" else "samd51"
        console.run(f"try: ring = open({RING_FILE!r}, 'rb')\nexcept OSError: ring = None\n")
        self._ring = _RingFile(console) if console.run("print(ring is None)") == "False" else None

    def read(self) -> bytes:
        """What the game would open, as a file. That is `nvm` itself, unless the drive has something later."""
        data = _fetch(self._console, f"nvm[0:{SIZE}]")
        blob = self._opened(data)
        if blob == open_journal(Nvm(self._chip, data)).blob:
            return data
        fresh = Nvm("rp2040")
        open_journal(fresh).write(blob)
        return bytes(fresh)

    def write(self, data: bytes) -> None:
        """All of it goes to the board's RAM first, so until the last step nothing changes."""
        nvm, console = Nvm("rp2040", data), self._console
        journal = open_journal(nvm)
        blob = journal.blob
        while self._opened(bytes(nvm)) != blob:
            # The drive's copies went on from this very log. Two changes that cancel make it a later one.
            journal.write(blob[:-1])
            journal.write(blob)
        data = bytes(nvm)
        used = data.rstrip(b"\xff")
        console.run(f"data = bytearray(b'\\xff' * {SIZE})")
        for at in range(0, len(used), _PIECE):
            piece = used[at : at + _PIECE]
            console.run(f"data[{at}:{at + len(piece)}] = a2b_base64({base64.b64encode(piece)!r})")
        console.run(f"if crc32(data) == {crc32(data)}: nvm[0:{SIZE}] = data\n")
        if _fetch(console, f"nvm[0:{SIZE}]") != data:
            raise UsageError("the board does not hold what was sent to it; try again")

    def _opened(self, nvm: bytes) -> bytes:
        return open_journal(Nvm(self._chip, nvm), Ring(self._ring, lambda: None) if self._ring else None).blob


class _RingFile(io.BytesIO):
    """The file that is open on the board. Only what is asked for is fetched, and only once."""

    def __init__(self, console: Console) -> None:
        super().__init__(bytes(int(_fetch(console, "str(ring.seek(0, 2)).encode()"))))
        self._fetch = cache(lambda at, size: _fetch(console, f"(ring.seek({at}), ring.read({size}))[1]"))

    def read(self, size: int | None = None, /) -> bytes:
        return self._fetch(self.tell(), size)


def _fetch(console: Console, expression: str) -> bytes:
    reply = console.run(f"data = {expression}; print(crc32(data), b2a_base64(data).decode())")
    check, _, text = reply.partition(" ")
    try:
        data = base64.b64decode(text)
    except ValueError:
        data = b""
    if check != str(crc32(data)):
        raise UsageError("the board's answer came garbled; close any other program that has its port open")
    return data
