"""pocket-gin trace: gives a board's traceback the names and places of the source."""

import sys
from argparse import Namespace
from pathlib import Path

from ..installer.bundle import linked_game
from ..installer.linker.places import MAP, Tracer
from . import UsageError
from .stdin import input_lines


def run(options: Namespace) -> None:
    tracer = _tracer_for(options.drive)
    if sys.stdin and sys.stdin.isatty():
        print("Paste the traceback; Ctrl-C ends.", file=sys.stderr)
    found = False
    for _, line in input_lines():
        found |= 'File "' in line
        print(tracer.in_source(line.rstrip("\r\n")), flush=True)
    if not found:
        raise UsageError('no traceback on standard input: no line has File "')


def _tracer_for(drive: Path | None) -> Tracer:
    try:
        return Tracer((drive / MAP).read_bytes() if drive else linked_game().map)
    except FileNotFoundError:
        raise UsageError(
            f"{drive} has no {MAP}; name a drive that the game was installed to, compiled"
        ) from None
    except ValueError:
        raise UsageError(f"{MAP} on {drive} is damaged; install the game again") from None
