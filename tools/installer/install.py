"""Changes a drive, in an order that is safe to interrupt at any point and to run again."""

import errno
import itertools
import os
import platform
import shutil
from collections.abc import Callable
from contextlib import suppress
from math import ceil
from pathlib import Path

from . import InstallError, content_of
from .art import is_small
from .drive import read_firmware
from .manifest import MANIFEST
from .plan import WAITING_CODE, Plan, make_plan, space_needed
from .saving import LEAST_ROOM, RING, boot_file, has_ring, remove_ring, ring_files
from .settings import settings_in, with_board

SETTINGS = "settings.toml"
_SCRATCH = "pocket-gin.tmp"


def install(
    drive: Path,
    files: dict[str, bytes],
    board: str | None = None,
    tell: Callable[[str], None] = lambda line: None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> bool:
    """Makes the drive hold `files`, and name `board` in its settings. False if it already did."""
    try:
        drive.mkdir(exist_ok=True)
        (drive / _SCRATCH).unlink(missing_ok=True)
        plan = make_plan(drive, files)
        settings = read_settings(drive)
        new_settings = with_board(settings, board) if board else settings
        if not plan.is_empty:
            _make_space(drive, plan)
        if new_settings != settings:
            _write(drive, SETTINGS, new_settings)
            tell(f'Set GIN_BOARD = "{board}" in {SETTINGS}.')
        if not plan.is_empty:
            _carry_out(drive, plan, tell, progress)
        # Last, when the game's files have filled the gaps on the drive, so that the ring lies in one piece.
        prepared = _prepare_saving(drive, tell)
    except OSError as error:
        cause = error.strerror or error
        raise InstallError(f"cannot write to {drive}: {cause}; {_remedy(drive, error)}") from error
    return prepared or not plan.is_empty or new_settings != settings


def _remedy(drive: Path, error: OSError) -> str:
    # circuitpython issue 8657
    if platform.mac_ver()[0].split(".")[:2] in (["14"], ["14", "0"], ["14", "1"], ["14", "2"], ["14", "3"]):
        return (
            "macOS Sonoma before 14.4, which fails writes to small drives, is the likely cause; "
            "update macOS, or unmount the drive and mount it with `mount -o noasync`, and install again"
        )
    # Windows reports a write-protected drive as a lack of permission.
    if error.errno == errno.EROFS or (
        isinstance(error, PermissionError) and os.path.exists(drive / "boot.py")
    ):
        return (
            "a boot.py that calls storage.remount is the likely cause; "
            "start the board in safe mode, rename boot.py and install again"
        )
    return "put that right and install again"


def read_settings(drive: Path) -> bytes:
    """Refuses a file that would stop the game."""
    content = content_of(drive / SETTINGS)
    settings_in(content)
    return content


def _prepare_saving(drive: Path, tell: Callable[[str], None]) -> bool:
    """Whether anything was missing, and is there now."""
    free = shutil.disk_usage(drive).free
    files = {} if has_ring(drive) else ring_files(drive, free)
    if not (files or has_ring(drive)):
        lacking = ceil((LEAST_ROOM - free) / 1024)
        tell(f"There is no room for the save's second copy. Free {lacking} KB more, and install again.")
        return False
    if files:
        remove_ring(drive)  # Whatever is left of one, so that its parts are laid down in their order.
    for place, content in boot_file(drive).items():
        if (drive / place).exists():
            tell(f"Put a line at the top of your {place}, which lets the game save on the drive.")
        files[place] = content
    for place, content in files.items():
        _write(drive, place, content)
    if files and read_firmware(drive):
        tell("Once you have ejected the drive, press the board's reset, so that it can save there.")
    return bool(files)


def _make_space(drive: Path, plan: Plan) -> None:
    needed, free = space_needed(drive, plan), shutil.disk_usage(drive).free
    if is_small(drive) and has_ring(drive) and free < needed <= free + (drive / RING).stat().st_size:
        # Only an RP chip has so small a drive, and its nvm has every move. The ring is made again afterwards.
        remove_ring(drive)
    elif needed > free:
        advice = "remove some files and empty the trash"
        if any(place.startswith("gin/") and place.endswith(".py") for place in plan.writes):
            advice = "leave out --source, or " + advice
        raise InstallError(
            f"not enough space on {drive}: {ceil(needed / 1024)} KB needed, {free // 1024} KB free; {advice}"
        )


def _carry_out(
    drive: Path, plan: Plan, tell: Callable[[str], None], progress: Callable[[int, int], None]
) -> None:
    backups = _backup_folder(drive, plan.in_the_way)
    for place in plan.in_the_way:
        (backups / place).parent.mkdir(parents=True, exist_ok=True)
        (drive / place).rename(backups / place)
        tell(f"Moved your {place} to {backups.name}/{place}.")
    _write(drive, "code.py", WAITING_CODE)
    # Listed before they are written, so that a later run knows them for ours wherever this one stops.
    _write(drive, MANIFEST, plan.manifest_during)
    for place in plan.stale:
        _remove(drive, place)
    total = len(plan.writes) + 1
    for done, (place, content) in enumerate(plan.writes.items()):
        progress(done, total)
        _write(drive, place, content)
    _write(drive, MANIFEST, plan.manifest_after)
    _write(drive, "code.py", plan.code)
    progress(total, total)


def _backup_folder(drive: Path, places: list[str]) -> Path:
    """The first of backup, backup-2, ... where these files would replace nothing."""

    def has_room(folder: Path) -> bool:
        paths = [folder / place for place in places]
        return not any(path.exists() or any(parent.is_file() for parent in path.parents) for path in paths)

    names = itertools.chain(["backup"], (f"backup-{number}" for number in itertools.count(2)))
    return next(drive / name for name in names if has_room(drive / name))


def _write(drive: Path, place: str, content: bytes) -> None:
    """Leaves the old file or the new one, never part of one."""
    path, scratch = drive / place, drive / _SCRATCH
    path.parent.mkdir(parents=True, exist_ok=True)
    with scratch.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    scratch.replace(path)
    # macOS puts 4 KB of attributes beside each file and folder, which would fill a Pico W.
    for made in (Path(place), Path(_SCRATCH), *Path(place).parents[:-1]):
        (drive / made).with_name(f"._{made.name}").unlink(missing_ok=True)
    _flush_folder(path.parent)


def _flush_folder(folder: Path) -> None:
    """People unplug a board as soon as we say that it is done. Windows cannot do this, and need not."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _remove(drive: Path, place: str) -> None:
    (drive / place).unlink()
    # An empty folder would hide a module of the same name.
    for folder in Path(place).parents[:-1]:
        if any((drive / folder).iterdir()):
            break
        (drive / folder).rmdir()
