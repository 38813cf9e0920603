"""pocket-gin play: the simulator."""

import json
import sys
from argparse import Namespace
from contextlib import nullcontext, redirect_stdout

from sim import SimulatorError
from sim.run import play

from . import UsageError


def run(options: Namespace) -> None:
    answer = sys.stdout
    tell = (lambda reading: print(json.dumps(reading), file=answer)) if options.json else None
    try:
        # What the game says on its console must not get into the JSON.
        with redirect_stdout(sys.stderr) if options.json else nullcontext():
            play(options.board, options.deal, options.save, options.keys, options.shot, tell, options.set)
    except SimulatorError as error:
        raise UsageError(str(error)) from error
