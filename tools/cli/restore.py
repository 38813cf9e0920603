"""pocket-gin restore: puts the save in a file on a board."""

from argparse import Namespace
from pathlib import Path

from gin.release import RELEASE
from handheld.recover import open_journal
from sim.contents import EMPTY, ends_early, flash_of, flaw_in
from sim.nvm import SIZES, Nvm
from sim.savefile import keep_beside

from . import UsageError
from .transfer.board_save import BoardSave
from .transfer.console import stopped_board
from .transfer.release import release_needed, release_on


def run(options: Namespace) -> None:
    content = _checked(options.file)
    data = bytes(flash_of(content))
    copy = None
    try:
        with stopped_board(options.port) as console:
            board = BoardSave(console)
            installed = release_on(console)
            before = board.read()
            if before != data:
                copy = None if flaw_in(before) == EMPTY else _keep(options.file, before)
                board.write(data)
    except UsageError as error:
        raise UsageError(f"{error}. Its earlier save is in {copy}" if copy else str(error)) from error
    print(f"The board holds the save in {options.file}, and it reads back the same.")
    if ends_early(content):
        print("That file ends early, so it may lack the latest play.")
    if copy:
        print(f"Its earlier save is in {copy}.")
    if installed and installed < release_needed(open_journal(Nvm("rp2040", data)).blob):
        print(
            f"Warning: the board has release {installed}, and this save needs a later one.\n"
            f"Before you play, run pocket-gin install, which puts {RELEASE} on it. The save will then open.\n"
            f"If the board has saved over it by then, restore {options.file} again."
        )


def _checked(path: Path) -> bytes:
    if not path.is_file():
        raise UsageError(f"there is no file {path}")
    if path.stat().st_size > max(SIZES.values()):
        raise UsageError(f"{path} is not a Pocket Gin save; the board was not touched")
    data = path.read_bytes()
    if flaw := flaw_in(data):
        raise UsageError(f"{path} {flaw}; the board was not touched")
    return data


def _keep(path: Path, data: bytes) -> Path:
    try:
        return keep_beside(path, "replaced", data)
    except OSError as error:
        raise UsageError(
            f"cannot keep a copy of the board's save beside {path}: {error.strerror}; the board is unchanged"
        ) from None
