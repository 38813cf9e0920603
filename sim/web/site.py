"""Builds the site: index.html, the service worker, and a folder that is named after all that it holds.

So a host or a browser can keep any of that folder's files for ever, and can never mix two versions.
"""

import base64
import hashlib
import html
import importlib
import io
import json
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from sim import SimulatorError
from sim.web.runtime import VERSION, runtime_files

Files = dict[str, bytes]

_WEB = Path(__file__).parent
_SHARED = ("__init__.py", "contents.py", "reading.py", "web/__init__.py")  # Of sim/, with web/micro.
# The page comes last, when all else is there.
_AT_THE_TOP = ("manifest.json", "relay.json", "offline.js", "index.html")
_FOLDER = re.compile(r"pocket-gin-[0-9a-f]{12}")
_SOCKET_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")  # All that a page's policy can name.
_ICON_SIZES = (180, 192, 512)
_RUNTIME_NOTICE = f"""This site runs MicroPython {VERSION}, which is under the MIT licence:
https://github.com/micropython/micropython/blob/v{VERSION}/LICENSE

Its QR codes are made by uqr:
"""


def build(drive: Files, relay: str | None = None) -> Files:
    """The site's files by their paths.

    `drive` is what the installer puts on a board, as source. `relay` is an address, absolute or relative
    to the page.
    """
    files = {path.name: path.read_bytes() for path in sorted((_WEB / "page").glob("[!.]*"))}
    files["index.html"] = _naming(relay or "", files["index.html"])
    files["relay.json"] = json.dumps({"relay": relay or None}).encode()
    files |= runtime_files()
    licences = _RUNTIME_NOTICE.encode(), files.pop("uqr-licence.txt"), drive["lib/adafruit_licences.txt"]
    files["licences.txt"] = b"\n".join(licences)
    files |= _packed(drive | _host_code()) | _icons(files["icon.svg"])

    folder = "pocket-gin-" + hashlib.sha256(repr(_hashes(files)).encode()).hexdigest()[:12]
    top = {name: files.pop(name).replace(b"$FOLDER", folder.encode()) for name in _AT_THE_TOP}
    site = {f"{folder}/{name}": content for name, content in files.items()}
    top["offline.js"] = top["offline.js"].replace(b'{ $FILES: "" }', json.dumps(_hashes(site)).encode())
    # Named in the page, the scripts load together. Otherwise each is found only in the one that imports it.
    scripts = (f'<link rel="modulepreload" href="{place}" />' for place in site if place.endswith(".js"))
    top["index.html"] = top["index.html"].replace(b"<!-- $SCRIPTS -->", "".join(scripts).encode())
    return site | top


def write(site: Files, out: Path) -> None:
    """Replaces an earlier build, and leaves every other file in `out` alone."""
    try:
        for name in _AT_THE_TOP:
            if (out / name).exists() and not _is_ours((out / name).read_bytes(), site[name]):
                raise SimulatorError(f"{out / name} is not Pocket Gin's; name another folder")
        for place, content in site.items():
            (out / place).parent.mkdir(parents=True, exist_ok=True)
            (out / place).write_bytes(content)
        for old in out.iterdir():
            if _FOLDER.fullmatch(old.name) and f"{old.name}/drive.bin" not in site:
                shutil.rmtree(old)
    except OSError as error:
        raise SimulatorError(f"cannot write the site to {out}: {error.strerror}") from None


def _is_ours(found: bytes, built: bytes) -> bool:
    """A build that was cut off may have left nothing of a file, or too little to name its folder."""
    named = _FOLDER.search(found.decode("utf-8", "replace"))
    return built.startswith(found) or found.startswith(b'{"relay": ') or bool(named)


def _naming(relay: str, page: bytes) -> bytes:
    """The page with the relay's address in it, and leave to open a socket to that host alone."""
    allowed = ""
    if re.match(r"[^/?#]*:|//", relay):
        scheme, host = _socket_origin(relay)
        allowed = f" {scheme}://{host}"
    return page.replace(b" $RELAY_HOST", allowed.encode()).replace(b"$RELAY", html.escape(relay).encode())


def _socket_origin(relay: str) -> tuple[str, str]:
    with suppress(ValueError):
        parts = urlsplit(relay)
        host = parts.netloc.lower()
        if parts.scheme in _SOCKET_SCHEMES and _HOST.fullmatch(host) and parts.port != 0:
            return _SOCKET_SCHEMES[parts.scheme], host
    raise SimulatorError(f"{relay!r} is no address for a relay; give one such as https://example.org/relay")


def _host_code() -> Files:
    sim = _WEB.parent
    paths = [*(sim / name for name in _SHARED), *sorted((_WEB / "micro").glob("*.py"))]
    return {path.relative_to(sim.parent).as_posix(): path.read_bytes() for path in paths}


def _packed(drive: Files) -> Files:
    """Two requests instead of two hundred: the files one after another, and their paths with their sizes."""
    sizes = [(place, len(content)) for place, content in drive.items()]
    return {"drive.json": json.dumps(sizes).encode(), "drive.bin": b"".join(drive.values())}


def _icons(drawing: bytes) -> Files:
    """A home screen wants pixels."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    pygame = importlib.import_module("pygame")
    icons = {}
    for size in _ICON_SIZES:
        png = io.BytesIO()
        pygame.image.save(pygame.image.load_sized_svg(io.BytesIO(drawing), (size, size)), png, "png")
        icons[f"icon-{size}.png"] = png.getvalue()
    return icons


def _hashes(files: Files) -> dict[str, str]:
    """As a request's `integrity` takes them."""
    return {
        place: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for place, content in files.items()
    }
