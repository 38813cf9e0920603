"""MicroPython for WebAssembly and uqr, which draws QR codes. npm fetches them once into the user's cache."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import platformdirs

from sim import SimulatorError

_HERE = Path(__file__).parent
_MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
_VERSIONS: dict[str, str] = json.loads((_HERE / "package.json").read_bytes())["dependencies"]
VERSION = _VERSIONS[_MICROPYTHON]
CACHE = f"micropython-{VERSION}-uqr-{_VERSIONS['uqr']}"
# By their names in the site. Some hosts do not know .mjs for a script.
FILES = {
    "micropython.js": f"{_MICROPYTHON}/micropython.mjs",
    "micropython.wasm": f"{_MICROPYTHON}/micropython.wasm",
    "uqr.js": "uqr/dist/index.mjs",
    "uqr-licence.txt": "uqr/LICENSE",
}


def runtime_files() -> dict[str, bytes]:
    cache = platformdirs.user_cache_path("pocket-gin") / CACHE
    if not all((cache / name).is_file() for name in FILES):
        _fetch(cache)
    return {name: (cache / name).read_bytes() for name in FILES}


def _fetch(cache: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SimulatorError("the site needs MicroPython from npm; install Node.js, which comes with npm")
    print(f"Fetching MicroPython {VERSION} and uqr into {cache}", file=sys.stderr)
    cache.mkdir(parents=True, exist_ok=True)
    # Only whole files are moved into place. `npm ci` checks them against the lock file's hash.
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(_HERE / name, scratch)
        command = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--loglevel=error"]
        done = subprocess.run(
            command, cwd=scratch, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            reason = " ".join(done.stderr.split())[:200]
            raise SimulatorError(f"npm could not fetch MicroPython; check the network ({reason})")
        for name, place in FILES.items():
            Path(scratch, "node_modules", place).replace(cache / name)
