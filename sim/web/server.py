"""Serves the site's files and the relay on one port."""

import asyncio
import errno
import logging
import os
import socket
import sys
import threading
from contextlib import ExitStack
from http import HTTPStatus
from ipaddress import IPv4Address, IPv6Address, ip_address
from mimetypes import MimeTypes
from typing import Self

import psutil
from websockets.asyncio.server import Server as Listener
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from sim import SimulatorError
from sim.web.relay import Limits, Relay
from sim.web.site import Files

Host = IPv4Address | IPv6Address

LOOPBACK = "127.0.0.1"
_FETCH_SECONDS = 60
_CLOSE_SECONDS = 2
_TYPES = MimeTypes()  # Python's own table. Windows may call a script plain text, which no browser runs.
_SILENT = logging.Logger(__name__, logging.CRITICAL)


class Server:
    """Use it in a `with`, during which a thread serves. Port 0 is any that is free.

    `address` is the one to open, and `shared` has all that another device can.

    A WebSocket at any path is the relay's, whatever page it comes from: a site on another host may name this
    relay, and there is no cookie or login for a stranger's page to borrow.
    """

    def __init__(self, site: Files, port: int, host: str = LOOPBACK, limits: Limits | None = None) -> None:
        self._site, self._port, self._host = site, port, host
        self._relay = Relay(limits or Limits())

    def __enter__(self) -> Self:
        limits = self._relay.limits
        allow_open_files(2 * limits.rooms + limits.unseated)
        with ExitStack() as undo:
            loop = asyncio.new_event_loop()
            undo.callback(loop.close)
            try:
                listener = loop.run_until_complete(self._listen())
            except OSError as error:
                raise SimulatorError(self._why_not(error)) from None
            places = _places([sock.getsockname()[:2] for sock in listener.sockets])
            self.address = _url(*places[0])
            self.shared = [_url(host, port) for host, port in places if not host.is_loopback]
            thread = threading.Thread(
                target=loop.run_until_complete, args=[listener.wait_closed()], daemon=True
            )
            thread.start()
            undo.callback(thread.join)
            undo.callback(loop.call_soon_threadsafe, self._relay.drop_unseated)
            undo.callback(lambda: loop.call_soon_threadsafe(listener.close))
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._undo.close()

    async def _listen(self) -> Listener:
        limits = self._relay.limits
        return await serve(
            self._relay.attend,
            None if self._host == "::" else self._host,  # As in other servers, that takes in IPv4.
            self._port,
            process_request=self._answer,
            create_connection=self._relay.connection,  # type: ignore[arg-type]
            compression=None,
            server_header=None,
            logger=_SILENT,
            open_timeout=_FETCH_SECONDS,
            close_timeout=_CLOSE_SECONDS,
            max_size=limits.message_bytes,
            write_limit=limits.unread_bytes,
        )

    def _answer(self, visitor: ServerConnection, request: Request) -> Response | None:
        if any(wish.lower() == "websocket" for wish in request.headers.get_all("Upgrade")):
            return None
        place = request.path.partition("?")[0].removeprefix("/") or "index.html"
        if request.method not in ("GET", "HEAD"):
            return visitor.respond(HTTPStatus.NOT_IMPLEMENTED, "Only GET and HEAD are answered.\n")
        if place not in self._site:
            return visitor.respond(HTTPStatus.NOT_FOUND, "There is no such file.\n")
        visitor.close_timeout = _FETCH_SECONDS
        content = self._site[place]
        headers = {
            "Connection": "close",
            "Content-Length": str(len(content)),
            "Content-Type": _TYPES.guess_type(place)[0] or "application/octet-stream",
            # The site's folder is named after all that it holds.
            "Cache-Control": "max-age=31536000, immutable" if "/" in place else "no-cache",
        }
        return Response(200, "OK", Headers(headers), content if request.method == "GET" else b"")

    def _why_not(self, error: OSError) -> str:
        if isinstance(error, socket.gaierror) or error.errno in (None, errno.EADDRNOTAVAIL):
            return f"{self._host} is no address of this computer; --host 0.0.0.0 serves on all that it has"
        return f"cannot serve on port {self._port}: {os.strerror(error.errno or 0)}; name another with --port"


def allow_open_files(connections: int) -> None:
    """A process may start with leave for as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = connections + 256
        if 0 <= soft < wanted:  # On Linux, no limit is -1.
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))


def _places(bound: list[tuple[str, int]]) -> list[tuple[Host, int]]:
    """Loopback comes last, since an invitation is of use only from a page that a friend can open too."""
    found = []
    for host, port in bound:
        listening = ip_address(host)
        hosts = _own_hosts() if listening.is_unspecified else [listening]
        found += [(each, port) for each in hosts if each.version == listening.version]
    return sorted(found, key=lambda place: (place[0].is_loopback, place[0].version))


def _url(host: Host, port: int) -> str:
    return f"http://{host}:{port}/" if host.version == 4 else f"http://[{host}]:{port}/"


def _own_hosts() -> list[Host]:
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    hosts = [
        ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family in (socket.AF_INET, socket.AF_INET6)
    ]
    return [host for host in hosts if not host.is_link_local]
