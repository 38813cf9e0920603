"""The site in a real Chromium, for tests and benchmarks."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

# Under this name a page of this computer's is, as on a home network, neither loopback nor a secure context.
NAME_ON_NETWORK = "pocket-gin.test"
_FLAGS = [
    f"--host-resolver-rules=MAP {NAME_ON_NETWORK} 127.0.0.1",
    # Chromium otherwise calls home.
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    # With no graphics card it would emulate one, which takes longer than the game.
    "--disable-gpu",
]


class _StaticHost(ThreadingHTTPServer):
    request_queue_size = 64  # A page asks for all its files at once, and one turned away waits a second.


class _Quietly(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed while it loaded.
            super().handle()

    def log_message(self, *_message: object) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Serves it as any static host would, with no relay. Gives its address."""
    with _StaticHost(("127.0.0.1", 0), partial(_Quietly, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium(program: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        with playwright.chromium.launch(executable_path=program, args=_FLAGS) as browser:
            yield browser


def phone(
    browser: Browser, width: int = 360, height: int = 640, density: float = 3, **options: Any
) -> BrowserContext:
    return browser.new_context(
        viewport={"width": width, "height": height},
        device_scale_factor=density,
        is_mobile=True,
        has_touch=True,
        **options,
    )


def settle(page: Page) -> None:
    """Returns when the game waits for a press."""
    page.wait_for_selector("#words[aria-busy=false]", state="attached")
