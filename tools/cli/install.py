"""pocket-gin install: puts the game on a drive."""

import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from gin.release import RELEASE

from ..installer.art import is_small, screen_size, with_art_for
from ..installer.boards import CUSTOM, board_names, file_with_touch, is_known_id, tidy_board
from ..installer.bundle import bundle
from ..installer.drive import SOURCE_NEEDS, Firmware, check_firmware, check_folder, find_drive, read_firmware
from ..installer.install import SETTINGS, install, read_settings
from ..installer.settings import board_in, settings_in, with_board
from ..installer.touchless import with_touch_left_out
from . import UsageError
from .transfer.release import RELEASE_FILE

_BAR_WIDTH = 30


def run(options: Namespace) -> None:
    try:
        _install(options.drive, options.board, options.source, options.debug)
    except KeyboardInterrupt:
        print("\nStopped. Run the same command again to finish.", file=sys.stderr)
        raise


def _install(drive: Path | None, board: str | None, as_source: bool, debug: bool) -> None:
    drive = drive or find_drive()
    check_folder(drive)
    boards = [*board_names(drive), CUSTOM]
    if board is not None and board not in boards:
        raise UsageError(f"unknown board {board!r}; choose from {', '.join(boards)}")
    firmware = read_firmware(drive)
    if firmware:
        check_firmware(firmware, as_source)
    touch = file_with_touch(drive)
    files = bundle(as_source, debug, touch=bool(touch))
    if touch:
        _say(f"The board file {touch} has open_touch, so the game is installed with touch.")
    elif as_source:
        files = with_touch_left_out(files)
    files = _with_art_that_fits(files, drive, board, firmware)
    files = files | {RELEASE_FILE: f"{RELEASE}\n".encode()}
    target = f"{drive} ({firmware.name})" if firmware else f"the folder {drive}"
    _say(f"Installing {len(files)} files, {sum(map(len, files.values())) // 1024} KB, to {target}.")
    changed = install(drive, files, board, tell=_say, progress=_show_progress)
    if not changed:
        _say("Pocket Gin is already up to date.")
    else:
        _say("Done. Eject the drive before you unplug the board." if firmware else "Done.")
    if firmware and not firmware.version:
        _say("Its boot_out.txt names no version. The game needs CircuitPython 9 or 10.")
    if as_source:
        _say(SOURCE_NEEDS + ".")
    if problem := _board_problem(drive, firmware):
        _say(f"{problem} Install again with --board and one of: {', '.join(boards)}.")


def _with_art_that_fits(
    files: dict[str, bytes], drive: Path, board: str | None, firmware: Firmware | None
) -> dict[str, bytes]:
    if not is_small(drive):
        return files
    settings = with_board(read_settings(drive), board) if board else read_settings(drive)
    size = screen_size(drive, settings, firmware.board_id if firmware else "")
    if size is None:
        _say("This drive is small and its screen is unknown, so it gets only the art that suits any screen.")
    else:
        _say(f"This drive is small, so it gets only the art for {size[0]}x{size[1]}.", end=" ")
        _say("Install again if you change the screen.")
    return with_art_for(size, files)


def _board_problem(drive: Path, firmware: Firmware | None) -> str:
    """Why the game will not know which board it is on, if that can be seen from here."""
    settings = read_settings(drive)
    if named := board_in(settings):
        known = tidy_board(named) == CUSTOM or is_known_id(named.lower(), drive)
        return "" if known else f'{SETTINGS} has GIN_BOARD = "{named}", which the game does not know.'
    wired = any(key.startswith("GIN_BUTTON_") for key in settings_in(settings))
    if not firmware or not firmware.board_id or wired:
        return ""
    return "" if is_known_id(firmware.board_id, drive) else f"The game does not know {firmware.board_id}."


def _show_progress(done: int, total: int) -> None:
    if sys.stdout.isatty():
        bar = ("#" * (_BAR_WIDTH * done // total)).ljust(_BAR_WIDTH, ".")
        _say(f"\r[{bar}] {done}/{total}", end="\n" if done == total else "")
    elif done == total or (done and done % 25 == 0):
        _say(f"Copied {done}/{total}")


def _say(text: str, end: str = "\n") -> None:
    # Losing the reader is no reason to leave a board half installed.
    with suppress(BrokenPipeError):
        print(text, end=end, flush=True)
