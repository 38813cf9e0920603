"""pocket-gin install: puts the game on a drive."""

import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from gin.release import RELEASE

from ..installer.art import is_small, with_art_for
from ..installer.boards import CUSTOM, FOLDER, board_names, has_touch, makers_files, our_files, tidy_board
from ..installer.bundle import bundle
from ..installer.drive import SOURCE_NEEDS, check_firmware, check_folder, find_drive, read_firmware
from ..installer.handheld import Tried, board_to_keep, file_for, is_wired, try_settings
from ..installer.install import install, read_settings
from ..installer.manifest import read_manifest
from ..installer.settings import check_start, settings_in, with_board
from ..installer.small_drive import has_program_using_the_game, without_map, without_public_modules
from ..installer.touchless import with_touch_left_out
from ..installer.wiring import assumptions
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
    firmware = read_firmware(drive)
    if firmware:
        check_firmware(firmware, as_source)
    board_id, content = firmware.board_id if firmware else "", read_settings(drive)
    board = _board_to_name(drive, board, settings_in(content), board_id)
    tried = try_settings(drive, with_board(content, board) if board else content, board_id)
    check_start(content)
    for line in assumptions(tried, firmware.chip if firmware else ""):
        _say(line)
    files = _files_for(drive, tried, as_source, debug) | {RELEASE_FILE: f"{RELEASE}\n".encode()}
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


def _board_to_name(drive: Path, board: str | None, settings: dict[str, str], board_id: str) -> str | None:
    """What to set GIN_BOARD to, if anything. No board's pins are ever driven on a guess."""
    boards = [*board_names(drive), CUSTOM]
    board = board or board_to_keep(drive, settings, board_id)
    is_told = board or settings.get("GIN_BOARD") or is_wired(settings) or file_for(drive, board_id)
    if board_id and not is_told:
        problem = f"what a {board_id} is wired to cannot be told from here"
        if not (sys.stdin and sys.stdin.isatty()):
            raise UsageError(
                f"{problem}; describe its wiring in settings.toml, "
                f"or install again with --board and one of: {', '.join(boards)}"
            )
        _say(f"{problem.capitalize()}. The game knows: {', '.join(boards[:-1])}.")
        _say("Which is it? (Enter stops, so that you can describe it in settings.toml.)", end=" ")
        board = tidy_board(sys.stdin.readline())
        if not board:
            raise UsageError("no board was named, so nothing was installed")
    if board is not None and board not in boards:
        raise UsageError(f"unknown board {board!r}; choose from {', '.join(boards)}")
    return board


def _files_for(drive: Path, tried: Tried, as_source: bool, debug: bool) -> dict[str, bytes]:
    makers = makers_files(drive)
    touch = next((path for path in [*makers, tried.file] if path and has_touch(path)), None)
    files = bundle(as_source, debug, touch=bool(touch))
    if touch:
        _say(f"The board file {touch.name} has open_touch, so the game is installed with touch.")
    elif as_source:
        files = with_touch_left_out(files)
    # A maker's file stays in use when a release brings one of the same name.
    installed = {file.place for file in read_manifest(drive)}
    files = _without(files, [path for path in makers if f"{FOLDER}/{path.name}" not in installed])
    if not is_small(drive):
        return files
    if tried.size is None:
        _say("This drive is small and its screen is unknown, so it gets only the art that suits any screen.")
    else:
        _say(f"This drive is small, so it gets only the art for {tried.size[0]}x{tried.size[1]}.", end=" ")
        _say("Install again if you change the screen or the board.")
    if tried.model or tried.file:  # Of the board files, too, it has room only for its own.
        files = _without(files, [path for path in our_files() if path != tried.file])
    if not (as_source or has_program_using_the_game(drive)):
        _say("It has no program of yours that imports gin. If you add one, install again for its modules.")
        files = without_public_modules(files)
    return with_art_for(tried.size, files if debug or touch else without_map(files))


def _without(files: dict[str, bytes], board_files: list[Path]) -> dict[str, bytes]:
    left_out = {f"{FOLDER}/{path.stem}" for path in board_files}
    return {place: content for place, content in files.items() if place.rpartition(".")[0] not in left_out}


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
