"""pocket-gin web: the game in a browser."""

import tempfile
from argparse import Namespace
from pathlib import Path

from sim.web.server import Server
from sim.web.site import build, write

from ..installer.bundle import bundle


def run(options: Namespace) -> None:
    site = build(bundle(as_source=True))
    if options.out:
        write(site, options.out)
        print(f"The site is in {options.out}. Any host of static files can serve it.")
        return
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), options.port) as server:
        write(site, Path(folder))
        print(f"Play at {server.address} (Ctrl-C stops serving)", flush=True)
        server.serve_forever()
