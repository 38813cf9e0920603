"""A line through a room of the relay that an invitation's page names."""

import hmac
import json
import logging
import os
import re
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.parse import urljoin
from urllib.request import urlopen

from websockets.exceptions import ConnectionClosed, InvalidMessage, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from sim import SimulatorError
from sim.link import Away, Line, TurnedAway, nobody_there
from sim.link.invitation import Invitation
from sim.web.relay import Refusal

_PATIENCE_SECONDS = 5
_SECRET_BYTES = 32
_SILENT = logging.Logger(__name__, logging.CRITICAL)
_FINAL = {
    Refusal.ROOM_FULL: "that game is full: two other devices have its seats. Ask for a new invitation",
    Refusal.TAKEN_OVER: "another window has taken over this seat, so play on there",
    Refusal.BAD_GREETING: "the relay does not understand this version of Pocket Gin",
}


class Room:
    """The seat belongs to the save. Without one, it is a new seat each time."""

    def __init__(self, invitation: Invitation, save: Path | None) -> None:
        self._page, self._code = invitation.page, invitation.room
        secret = _secret_beside(save) if save else secrets.token_bytes(_SECRET_BYTES)
        # A key for each room, so that no relay learns the one for another.
        self._seat = urlsafe_b64encode(hmac.digest(secret, self._code.encode(), "sha256")).decode()[:22]

    @contextmanager
    def line(self) -> Iterator[Line]:
        relay = self._relay
        try:
            with connect(
                relay,
                compression=None,
                logger=_SILENT,
                open_timeout=_PATIENCE_SECONDS,
                ping_interval=_PATIENCE_SECONDS,
                ping_timeout=2 * _PATIENCE_SECONDS,
                close_timeout=2,
            ) as socket:
                socket.send(json.dumps({"room": self._code, "seat": self._seat}))
                socket.recv(_PATIENCE_SECONDS)  # It has seated us.
                yield Line(partial(_read, socket), socket.send)
        except ConnectionClosed as closed:
            code = closed.rcvd.code if closed.rcvd else 0
            if code in _FINAL:
                raise TurnedAway(_FINAL[Refusal(code)]) from None
            if code == Refusal.RELAY_FULL:
                raise SimulatorError("the relay has no room for another game; try again later") from None
            raise Away from None
        except (OSError, ValueError, ImportError, WebSocketException) as error:
            raise _trouble(f"cannot use the relay {relay!r}", error) from None

    @cached_property
    def _relay(self) -> str:
        no_game = f"found no Pocket Gin at {self._page}"
        try:
            with urlopen(urljoin(self._page, "relay.json"), timeout=_PATIENCE_SECONDS) as answer:
                relay = json.loads(answer.read(900))["relay"]
                if relay is not None:
                    return re.sub(r"(?i)^http", "ws", urljoin(answer.url, relay))
        except (OSError, HTTPException) as error:
            raise _trouble(no_game, error) from None
        except (ValueError, LookupError, TypeError):
            raise SimulatorError(f"{no_game}: its relay.json names no relay") from None
        raise SimulatorError(f"the site at {self._page} has no relay; its builder can name one with --relay")


def _read(socket: ClientConnection) -> bytes:
    try:
        message = socket.recv(0)
    except TimeoutError:
        return b""
    return message if isinstance(message, bytes) else b""  # The game finds out by itself who is there.


def _trouble(what: str, error: Exception) -> Exception:
    cause: object = error
    if isinstance(error, HTTPError | InvalidStatus):
        status = error.code if isinstance(error, HTTPError) else error.response.status_code
        if status >= 500 or status == 429:  # As a proxy answers while the relay restarts.
            return Away()
        cause = f"it answers with status {status}"
    elif isinstance(error, URLError):
        cause = error.reason
    if nobody_there(cause) or isinstance(cause, InvalidMessage):
        return Away()
    return SimulatorError(f"{what}: {getattr(cause, 'strerror', None) or str(cause).strip()}")


def _secret_beside(save: Path) -> bytes:
    save = Path(os.path.realpath(save))
    path = save.with_name(f".{save.name}.seat")
    try:
        with open(path, "a+b", opener=partial(os.open, mode=0o600)) as file:
            file.write(secrets.token_bytes(max(0, _SECRET_BYTES - file.tell())))
            file.seek(0)
            return file.read(_SECRET_BYTES)
    except OSError as error:
        raise SimulatorError(f"cannot keep the seat's key in {path}: {error.strerror}") from None
