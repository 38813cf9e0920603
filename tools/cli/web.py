"""pocket-gin web: the game in a browser."""

import time
from argparse import Namespace

from sim.web.server import LOOPBACK, Server
from sim.web.site import build, write

from ..installer.bundle import bundle
from . import UsageError


def run(options: Namespace) -> None:
    if options.out and options.host:
        raise UsageError("--out serves nothing, so it takes no --host; --relay names a relay for the site")
    if options.relay and not options.out:
        raise UsageError("--relay goes with --out; a site that is served here has a relay of its own")
    if options.out:
        write(build(bundle(as_source=True), options.relay), options.out)
        print(f"The site is in {options.out}. Any host of static files can serve it.")
        return
    with Server(build(bundle(as_source=True), "relay"), options.port, options.host or LOOPBACK) as server:
        print(f"Play at {server.address} (Ctrl-C stops serving)")
        print(_who_can_join(server.shared, bool(options.host)), flush=True)
        while True:
            time.sleep(3600)


def _who_can_join(shared: list[str], host_given: bool) -> str:
    if not shared:
        how = "" if host_given else " To play a friend on your network, add --host 0.0.0.0."
        return "Only this computer can open it." + how
    return "A friend on your network can open that too" + "".join(f", or {other}" for other in shared[1:])
