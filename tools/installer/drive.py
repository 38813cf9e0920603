"""Finds a CIRCUITPY drive, and tells what is known of it."""

import ctypes
import glob
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

import psutil

from . import InstallError

_LABEL = "CIRCUITPY"
_MOUNT_FOLDERS = ("/Volumes", "/media", "/mnt", "/run/media")
_USUAL_PLACES = (*_MOUNT_FOLDERS, "/media/{user}", "/run/media/{user}", "/mnt/chromeos/removable")
_DARK_ON_9_1_0 = ("pybadge", "pygamer", "pyportal", "hallowing_m4")  # circuitpython issues 9437 and 9443
# Before these versions, each has only about 123 KB of heap, which is less than a PyBadge has.
_HEAP_FROM = {"pajenicko_picopad": (9, 2, 5), "raspberry_pi_pico_w": (9, 1, 0)}
# A PyBadge has 192 KB, and needs nearly all of it.
_RAM_KB = {"samd21": 32, "stm32f401": 96, "stm32f411": 128, "nrf52833": 128}
_UNFIT = {
    "meowbit_v121": "has too little RAM (96 KB; the game needs 192 KB)",
    "ugame10": "has too little RAM (32 KB; the game needs 192 KB)",
    "pewpew_lcd": "has too little RAM (32 KB; the game needs 192 KB)",
    "pewpew_m4": "has a CircuitPython without long integers or bitmaptools",
    "tinycircuits_thumby": "has too small a screen (72x40; the game needs 160x128)",
    "tinycircuits_thumby_color": "has too small a screen (128x128; the game needs 160x128)",
}
_TOO_SMALL_FOR_SOURCE = ("samd51", "rp2040")
SOURCE_NEEDS = "--source needs about 400 KB of heap, which takes a Pico 2 or a larger board"
_NO_ERROR_DIALOGS = 1  # Windows' SEM_FAILCRITICALERRORS; an empty card reader would open one.


class Firmware(NamedTuple):
    version: tuple[int, ...]  # empty if the board does not say
    chip: str
    board_id: str

    @property
    def name(self) -> str:
        return "CircuitPython " + (".".join(map(str, self.version)) or "of unknown version")


def find_drive() -> Path:
    """The one mounted drive that is a CircuitPython board."""
    # Only FAT drives are looked into: a network share that is down would hang.
    mounts = {
        Path(partition.mountpoint)
        for partition in psutil.disk_partitions(all=True)
        if re.search("fat|msdos", partition.fstype, re.IGNORECASE)
    }
    drives = sorted({mount for mount in mounts if _is_board(mount)} | _shared_drives())
    if len(drives) > 1:
        raise InstallError(f"found {len(drives)} boards ({', '.join(map(str, drives))}); name the one to use")
    if not drives:
        raise InstallError("no CIRCUITPY drive found; plug the board in with a data cable, or name its drive")
    return drives[0]


def _shared_drives() -> set[Path]:
    """Boards in the usual places, where a Chromebook or a container shows them as plain folders."""
    places = (place.format(user=os.environ.get("USER", "root")) for place in _USUAL_PLACES)
    folders = (Path(folder) for place in places for folder in glob.glob(f"{glob.escape(place)}/{_LABEL}*"))
    return {folder for folder in folders if read_firmware(folder)}


def _is_board(mount: Path) -> bool:
    # A drive can be renamed, but CircuitPython always writes boot_out.txt.
    return _label(mount).upper().startswith(_LABEL) or read_firmware(mount) is not None


def _label(mount: Path) -> str:
    if sys.platform == "win32":
        label = ctypes.create_unicode_buffer(64)
        windows = ctypes.windll.kernel32
        windows.SetErrorMode(_NO_ERROR_DIALOGS)
        windows.GetVolumeInformationW(str(mount), label, len(label), None, None, None, None, 0)
        return label.value
    return mount.name


def check_folder(drive: Path) -> None:
    """Refuses a place where the game would be of no use, or do harm. A new plain folder is fine."""
    if drive.is_dir():
        if (drive / "INFO_UF2.TXT").exists():
            raise InstallError(f"{drive} is a board's bootloader; copy CircuitPython 9 or 10 to it first")
        if (drive / "sim" / "entry.py").exists():
            raise InstallError(f"{drive} holds Pocket Gin's own source; name a drive or another folder")
        return
    if drive.exists():
        raise InstallError(f"{drive} is a file, not a drive or a folder")
    whole = drive.absolute()
    is_mount = whole.name.upper().startswith(_LABEL) or any(map(whole.is_relative_to, _MOUNT_FOLDERS))
    if is_mount or not whole.parent.is_dir() or whole.parent == Path(whole.anchor):
        raise InstallError(f"no drive or folder at {drive}; plug the board in, or make the folder")


def read_firmware(drive: Path) -> Firmware | None:
    """What boot_out.txt says, or None in a folder that no board has started from."""
    try:
        text = (drive / "boot_out.txt").read_text(encoding="utf-8", errors="replace")
    except OSError:
        return None
    # The file is empty if the board was reset while writing it.
    version = re.search(r"CircuitPython (\d+)\.(\d+)\.(\d+)", text)
    chip = re.search(r" with (\w+)", text)
    board_id = re.search(r"Board ID:\s*(\S+)", text)
    return Firmware(
        tuple(map(int, version.groups())) if version else (),
        chip[1] if chip else "",
        board_id[1] if board_id else "",
    )


def check_firmware(firmware: Firmware, as_source: bool) -> None:
    if firmware.board_id in _UNFIT:
        raise InstallError(f"the {firmware.board_id} {_UNFIT[firmware.board_id]}")
    for chip, size in _RAM_KB.items():
        if firmware.chip.lower().startswith(chip):
            raise InstallError(f"this {firmware.chip} has too little RAM ({size} KB; the game needs 192 KB)")
    if as_source and firmware.chip.lower().startswith(_TOO_SMALL_FOR_SOURCE):
        raise InstallError(f"{SOURCE_NEEDS}, not this {firmware.chip}; install without it")
    if not firmware.version:
        return
    if firmware.version < (9,):
        raise InstallError(f"the board runs {firmware.name}; update it to CircuitPython 9 or 10")
    if firmware.chip.lower().startswith("rp2350") and firmware.version < (9, 2, 1):
        raise InstallError(f"{firmware.name} can crash an RP2350 while saving; update it to 9.2.1 or later")
    if firmware.version == (9, 1, 0) and firmware.board_id.startswith(_DARK_ON_9_1_0):
        raise InstallError(f"{firmware.name} leaves this board's screen black; update it to 9.1.1 or later")
    if firmware.version < (enough := _HEAP_FROM.get(firmware.board_id, ())):
        wanted = ".".join(map(str, enough))
        raise InstallError(
            f"{firmware.name} leaves this board too little heap; update it to {wanted} or later"
        )
    if firmware.version >= (11,) and not as_source:
        raise InstallError(
            f"the game is compiled for CircuitPython 9 and 10, not {firmware.name}; "
            "go back to 10, or on a Pico 2 try --source"
        )


def cluster_size(drive: Path) -> int:
    """The unit in which the drive gives out space."""
    if sys.platform == "win32":
        sectors, sector_size, unused = ctypes.c_ulong(), ctypes.c_ulong(), ctypes.c_ulong()
        answers = map(ctypes.byref, (sectors, sector_size, unused, unused))
        ctypes.windll.kernel32.GetDiskFreeSpaceW(drive.absolute().anchor, *answers)
        return sectors.value * sector_size.value or 512
    return os.statvfs(drive).f_frsize
