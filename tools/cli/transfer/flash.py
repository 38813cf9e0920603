"""Reads and writes the journal's part of a board's `nvm`. It needs nothing on the board's drive."""

import base64
from binascii import crc32

from handheld.journal import SIZE

from .. import UsageError
from .console import Console

_PIECE = 192  # As base64 in a statement, this fits a board's input buffer whole.


def read_flash(console: Console) -> bytes:
    console.run("from microcontroller import nvm; from binascii import a2b_base64, b2a_base64, crc32")
    if console.run(f"print(nvm is not None and len(nvm) >= {SIZE})") != "True":
        raise UsageError("this board has under 4 KB of nvm, so it keeps no save")
    reply = console.run(f"data = nvm[0:{SIZE}]; print(crc32(data), b2a_base64(data).decode())")
    check, _, text = reply.partition(" ")
    try:
        data = base64.b64decode(text)
    except ValueError:
        data = b""
    if len(data) != SIZE or check != str(crc32(data)):
        raise UsageError("the board's answer came garbled; close any other program that has its port open")
    return data


def write_flash(console: Console, data: bytes) -> None:
    """After `read_flash`. All of it goes to the board's RAM first, so until the last step nothing changes."""
    used = data.rstrip(b"\xff")
    console.run(f"data = bytearray(b'\\xff' * {SIZE})")
    for at in range(0, len(used), _PIECE):
        piece = used[at : at + _PIECE]
        console.run(f"data[{at}:{at + len(piece)}] = a2b_base64({base64.b64encode(piece)!r})")
    console.run(f"if crc32(data) == {crc32(data)}: nvm[0:{SIZE}] = data\n")
    if read_flash(console) != data:
        raise UsageError("the board does not hold what was sent to it; try again")
