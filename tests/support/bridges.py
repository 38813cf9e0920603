"""What lies between two desktops in a test: a pair of sockets or of terminals, or a relay."""

import json
import os
import select
import socket
import threading
import time
from contextlib import contextmanager, suppress
from time import sleep  # `time.sleep` belongs to any device that is on.

from sim.web.server import Server

PATIENCE = 60  # Seconds. A wait that succeeds ends at once.
ROOM = "k3J-_x9QwErTyUiOp12345"


def until(check):
    deadline = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline
        sleep(0.01)
    return found


def relay(port=0, named="relay", **options):
    return Server({"index.html": b"", "relay.json": json.dumps({"relay": named}).encode()}, port, **options)


def invitation_to(server):
    return f"{server.address}#join={ROOM}"


@contextmanager
def _in_a_thread(step):
    stop = threading.Event()

    def run():
        while not stop.is_set():
            step()

    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


@contextmanager
def socket_bridge():
    """Gives two names for --link. Whatever one caller sends goes to any other."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        callers = []

        def step():
            for ready in select.select([listener, *callers], [], [], 0.02)[0]:
                if ready is listener:
                    callers.append(listener.accept()[0])
                    continue
                data = b""
                with suppress(OSError):
                    data = ready.recv(4096)
                    for other in set(callers) - {ready}:
                        other.sendall(data)
                if not data:
                    callers.remove(ready)
                    ready.close()

        with _in_a_thread(step):
            yield [f"socket://127.0.0.1:{listener.getsockname()[1]}"] * 2
        for caller in callers:
            caller.close()


@contextmanager
def cable(folder):
    """Gives two names for --link, of terminals that are wired together. Both vanish at the end."""
    import tty  # Windows has none.

    (left, left_end), (right, right_end) = os.openpty(), os.openpty()
    names = [folder / "left", folder / "right"]
    for name, end, inner in zip(names, (left_end, right_end), (left, right)):
        tty.setraw(end)
        os.set_blocking(inner, False)
        name.symlink_to(os.ttyname(end))

    def step():
        for ready in select.select([left, right], [], [], 0.02)[0]:
            with suppress(BlockingIOError):
                os.write(right if ready == left else left, os.read(ready, 4096))

    try:
        with _in_a_thread(step):
            yield [str(name) for name in names]
    finally:
        for name in names:
            name.unlink()
        for end in (left, left_end, right, right_end):
            os.close(end)
