"""`pocket-gin play --link`: the desktop's way to a friend, over a serial port or through a relay."""

import errno
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple

from sim import SimulatorError


class Line(NamedTuple):
    """A connection. `read` never waits, and gives no bytes if there are none. Both raise when it is lost."""

    read: Callable[[], bytes]
    write: Callable[[bytes], object]


# Raises Away, or a SimulatorError, which counts as Away too once a line has been open.
Dial = Callable[[], AbstractContextManager[Line]]


class Away(Exception):
    """Nobody is there just now."""


class TurnedAway(SimulatorError):
    """Trying again would not help."""


def nobody_there(error: object) -> bool:
    unreachable = (errno.EHOSTUNREACH, errno.EHOSTDOWN, errno.ENETUNREACH, errno.EADDRNOTAVAIL)
    return isinstance(error, ConnectionError | TimeoutError) or getattr(error, "errno", 0) in unreachable
