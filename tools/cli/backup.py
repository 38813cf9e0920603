"""pocket-gin backup: copies a board's save to a file that the simulator can play."""

from argparse import Namespace

from sim.contents import EMPTY, flaw_in
from sim.savefile import SaveFile

from . import UsageError
from .transfer.board_save import BoardSave
from .transfer.console import stopped_board


def run(options: Namespace) -> None:
    with SaveFile(options.file) as file:
        with stopped_board(options.port) as console:
            data = BoardSave(console).read()
        flaw = flaw_in(data)
        if flaw == EMPTY:
            raise UsageError("the board has no save yet, so nothing was written")
        copy = file.replace(data)
    print(f"Copied the board's save to {options.file}.")
    if copy:
        print(f"What that file held before is in {copy}.")
    if flaw:
        print(f"The board's save {flaw}, so restore will refuse this copy.")
