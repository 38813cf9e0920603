"""pocket-gin play: the simulator."""

import json
import sys
from argparse import Namespace
from contextlib import nullcontext, redirect_stdout

from sim.run import play_in_window, play_keys


def run(options: Namespace) -> None:
    given = {"GIN_DEAL": options.deal, "GIN_SET": options.set}
    settings = {key: value for key, value in given.items() if value is not None}
    if options.keys is None and not options.shot and not options.json:
        play_in_window(options.board, settings, options.save)
        return
    # What the game says on its console must not get into the JSON.
    with redirect_stdout(sys.stderr) if options.json else nullcontext():
        screen = play_keys(options.board, options.keys or [], settings, options.save, options.shot)
    if options.json:
        print(json.dumps(screen))
