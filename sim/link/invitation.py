"""An invitation, as people paste it: the address of a page, and the code of a room."""

import re
import secrets
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

from sim import SimulatorError
from sim.web.relay import CODE

_JOIN = re.compile(r"(?:#|%23)join(?:=|%3D)", re.IGNORECASE)
_PAGE = re.compile(r"(https?://)?[\w.:\[\]-]+(/[!-~]*)?$", re.IGNORECASE | re.ASCII)
_LONGEST = 2000


class Invitation(NamedTuple):
    page: str
    room: str
    is_new: bool = False  # This side has just made it.

    def __str__(self) -> str:
        return f"{self.page}#join={self.room}"


def invitation_in(text: str) -> Invitation | None:
    """None if it is meant as a port. No message repeats the code."""
    if len(text) > _LONGEST:
        raise SimulatorError(f"--link takes at most {_LONGEST} characters")
    # Chat programs slip in marks that do not show, and a shell may escape what is pasted.
    text = "".join(letter for letter in text if letter != "\\" and unicodedata.category(letter) != "Cf")
    pieces = _JOIN.split(text)
    if len(pieces) == 1:
        if re.search(r"\b(https?|wss?)://", text, re.IGNORECASE) or CODE.fullmatch(text.strip()):
            raise SimulatorError(
                "an invitation is a page's address and then #join=CODE; paste all of it, in quotes."
                " To invite a friend yourself, put #join=new after the address"
            )
        return None
    page = _page_ending(pieces[0])
    if pieces[1].strip().lower() == "new":
        return Invitation(page, secrets.token_urlsafe(16), is_new=True)
    rooms = {_room_beginning(piece) for piece in pieces[1:]}
    if len(rooms) > 1:
        raise SimulatorError("there is more than one invitation in that; paste just one")
    return Invitation(page, rooms.pop())


def _page_ending(text: str) -> str:
    last_word = re.split(r"[\s<\"'“‘`]|^\(|\]\(", text)[-1]
    found = re.search(r"https?://[!-~]+$", last_word, re.IGNORECASE) or _PAGE.match(last_word)
    page = found[0] if found else ""
    if "://" not in page:
        # An address bar hides the scheme. It is `pocket-gin web` that has a port.
        page = ("http://" if ":" in page.partition("/")[0] else "https://") + page
    try:
        parts = urlsplit(page)
        if parts.hostname and parts.hostname.encode("idna") and parts.port != 0 and not parts.username:
            return f"{parts.scheme}://{parts.netloc}{parts.path or '/'}"
    except ValueError:
        pass
    raise SimulatorError("the invitation has no page's address before #join=; paste all of it")


def _room_beginning(text: str) -> str:
    # An email may have broken the line.
    for form in (text, re.sub(r"\s*\n[\s>]*", "", text, count=1)):
        room = re.split(r"[^\w-]", form)[0]
        if CODE.fullmatch(room):
            return room
    raise SimulatorError(
        f"an invitation has 22 letters, digits, - or _ after #join=, and this has {len(room)}; copy it again"
    )
