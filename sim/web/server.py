"""Serves a folder to this computer only."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from sim import SimulatorError


class _Handler(SimpleHTTPRequestHandler):
    # Python otherwise asks the system, and Windows may call a script plain text, which no browser runs.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed while it loaded.
            super().handle()

    def log_message(self, *_message: object) -> None:
        """A player has no use for a list of requests."""


class Server(ThreadingHTTPServer):
    """Port 0 is any that is free."""

    request_queue_size = 64  # A page asks for all its files at once, and one turned away waits a second.

    def __init__(self, folder: Path, port: int) -> None:
        try:
            super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
        except OSError as error:
            raise SimulatorError(
                f"cannot serve on port {port}: {error.strerror}; name another with --port"
            ) from None
        self.address = f"http://127.0.0.1:{self.server_port}/"
