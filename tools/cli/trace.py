"""pocket-gin trace: gives a board's traceback the files and lines of the source."""

import sys
from argparse import Namespace
from pathlib import Path

from ..installer.bundle import game_files, joined_modules
from ..installer.join import LINES
from ..installer.lines import in_source
from . import UsageError
from .reading import input_lines


def run(options: Namespace) -> None:
    notes = _notes_on(options.drive) if options.drive else joined_modules(game_files())[1]
    if sys.stdin and sys.stdin.isatty():
        print("Paste the traceback; Ctrl-C ends.", file=sys.stderr)
    found = False
    for _, line in input_lines():
        found |= 'File "' in line
        print(in_source(line.rstrip("\r\n"), notes), flush=True)
    if not found:
        raise UsageError('no traceback on standard input: no line has File "')


def _notes_on(drive: Path) -> str:
    if not (drive / LINES).is_file():
        raise UsageError(f"{drive} has no {LINES}; name a drive that the game was installed to, compiled")
    return (drive / LINES).read_text(encoding="utf-8", errors="replace")
