"""pocket-gin trace: gives a board's traceback the names and places of the source."""

import sys
from argparse import Namespace
from pathlib import Path

from ..installer import content_of
from ..installer.bundle import linked_game
from ..installer.linker.link import FOLDER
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
    if drive and (drive / MAP).is_file():
        try:
            return Tracer((drive / MAP).read_bytes())
        except ValueError:
            raise UsageError(f"{MAP} on {drive} is damaged; install the game again") from None
    if drive and not (drive / FOLDER).is_dir():
        raise UsageError(f"{drive} has no {MAP}; name a drive that the game was installed to, compiled")
    linked = linked_game()
    parts = {place: content for place, content in linked.files().items() if place.endswith(".mpy")}
    if drive and any(content_of(drive / place) != content for place, content in parts.items()):
        raise UsageError(
            f"{drive} is too small for a map, and its game is not this one; "
            "trace with the pocket-gin that installed it, or install again"
        )
    return Tracer(linked.map)
