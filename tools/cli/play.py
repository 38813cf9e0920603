"""pocket-gin play: the simulator."""

import json
import sys
from argparse import Namespace
from contextlib import nullcontext, redirect_stdout
from pathlib import Path

from sim.described import described
from sim.models import Model, model_named
from sim.run import play_in_window, play_keys

from ..installer.boards import makers_files, name_of
from ..installer.drive import read_firmware
from ..installer.handheld import board_to_keep, file_for, is_wired, likely_id
from ..installer.install import read_settings
from ..installer.settings import settings_in, with_board
from ..installer.wiring import doubts
from . import UsageError


def run(options: Namespace) -> None:
    given = {"GIN_DEAL": options.deal, "GIN_SET": options.set, "GIN_CHECK": "yes" if options.check else None}
    settings = {key: value for key, value in given.items() if value is not None}
    board: str | Model = "pybadge" if options.board is None else options.board
    if options.drive:
        board = _handheld_on(options.drive, options.board, dict(options.hardware))
        if deal := settings_in(board.settings).get("GIN_DEAL"):
            settings.setdefault("GIN_DEAL", deal)  # A fixed deal keeps away from the player's own save.
    elif options.hardware:
        model = model_named(board)
        board = described(model.board_id, model.settings, {}, dict(options.hardware))
    if options.keys is None and not options.shot and not options.json:
        play_in_window(board, settings, options.save, options.link)
        return
    # What the game says on its console must not get into the JSON.
    with redirect_stdout(sys.stderr) if options.json else nullcontext():
        screen = play_keys(board, options.keys or [], settings, options.save, options.shot, options.link)
    if options.json:
        print(json.dumps(screen))


def _handheld_on(drive: Path, board: str | None, hardware: dict[str, str]) -> Model:
    if not drive.is_dir():
        raise UsageError(f"no folder at {drive}; --drive takes the one that holds settings.toml")
    content, firmware, makers = read_settings(drive), read_firmware(drive), makers_files(drive)
    settings, board_id = settings_in(content), firmware.board_id if firmware else ""
    board = board or board_to_keep(drive, settings, board_id)
    if not (board or board_id or settings.get("GIN_BOARD")):
        if len(makers) == 1:
            board = name_of(makers[0])
        elif not is_wired(settings):
            raise UsageError(
                f"nothing in {drive} says which board it is for; set GIN_BOARD in its settings.toml"
            )
    content = with_board(content, board) if board else content
    settings = settings_in(content)
    file = file_for(drive, settings.get("GIN_BOARD") or board_id)
    if file and file.suffix == ".mpy":
        raise UsageError(f"the simulator cannot run {file.name}, which is compiled; use its .py file")
    sys.path.append(str(drive / "lib"))  # For a display's driver.
    sys.dont_write_bytecode = True  # The drive is only read.
    files = {path.name: path.read_bytes() for path in makers if path.suffix == ".py"}
    model = described(board_id or likely_id(drive, settings), content, files, hardware)
    for doubt in doubts(model):
        print(doubt, file=sys.stderr)
    return model
