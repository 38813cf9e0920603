"""pocket-gin check: opens a plugged-in board's check page, and shows what it prints."""

import sys
from argparse import Namespace
from contextlib import suppress

from handheld.checkup import END

from . import UsageError
from .transfer.console import stopped_board

# Run from the console, it changes nothing on the drive, so the next start is as usual.
_OPEN = 'exec(open("/code.py").read().replace("main()", "main(True)"), {"__name__": "__main__"})'


def run(options: Namespace) -> None:
    with stopped_board(options.port) as console:
        lines, last = console.follow(_OPEN), "the board said nothing"
        while last != END:
            line = next(lines)
            if line is None:
                raise UsageError(f"the check page did not open: {last}")
            print(line, flush=True)
            last = line or last
        if sys.stdout.isatty():
            print("Try the buttons on its second page. Ctrl-C here goes back to the game.")
            with suppress(KeyboardInterrupt):
                for press in filter(None, lines):
                    print(press, flush=True)
