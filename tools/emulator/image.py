"""What goes into a board's flash: its firmware, and a folder as its drive."""

import struct
import subprocess
import tempfile
from pathlib import Path

from . import EmulatorError
from .parts import program, run

RP2040 = 0xE48BFF56
SAMD51 = 0  # CircuitPython names no family in its files for this chip.
_UF2_BLOCK = 512
_UF2_HEADER = struct.Struct("<4s8xII8xI")  # magic, address, length, family
_WANTED = "give a CircuitPython 9 or 10 UF2 file for a PyBadge, or for an RP2040 board with 2 MB of flash"


def family_of(firmware: Path) -> int:
    """The chip that a UF2 file is for."""
    if not firmware.is_file():
        raise EmulatorError(f"no firmware at {firmware}; {_WANTED}")
    uf2 = firmware.read_bytes()
    if not uf2.startswith(b"UF2\n") or len(uf2) % _UF2_BLOCK:
        raise EmulatorError(f"{firmware} is not a whole UF2 file; {_WANTED}")
    return _UF2_HEADER.unpack_from(uf2)[3]


def firmware_blocks(firmware: Path, family: int, room: range) -> list[tuple[int, bytes]]:
    """(address, bytes) of a firmware for this chip, which must lie within `room`."""
    found, uf2, blocks = family_of(firmware), firmware.read_bytes(), []
    for block in range(0, len(uf2), _UF2_BLOCK):
        _, address, length, _ = _UF2_HEADER.unpack_from(uf2, block)
        if found != family or address not in room or address + length > room.stop:
            raise EmulatorError(f"{firmware} is for another chip, or for a board with Wi-Fi; {_WANTED}")
        blocks.append((address, uf2[block + _UF2_HEADER.size :][:length]))
    return blocks


def earlier_flash(file: Path | None, size: int) -> bytearray:
    """The flash that an earlier run left in this file, or else a blank one."""
    flash = bytearray(file.read_bytes() if file and file.exists() else b"\xff" * size)
    if len(flash) != size:
        raise EmulatorError(f"{file} is not the flash of an earlier run")
    return flash


def file_system(drive: Path, size: int, cluster: int) -> bytes:
    """A FAT image of a folder. The order of its files is fixed, since it affects how long imports take."""
    if not drive.is_dir():
        raise EmulatorError(f"no folder at {drive}")
    mformat, mmd, mcopy = (program(name, "mtools") for name in ("mformat", "mmd", "mcopy"))
    with tempfile.TemporaryDirectory() as scratch:
        image = str(Path(scratch, "drive.img"))
        shape = ["-T", str(size // 512), "-h", "1", "-s", "8", "-c", str(cluster // 512)]
        run([mformat, "-i", image, "-C", *shape, "-v", "CIRCUITPY", "-N", "0", "::"], "format the drive")
        for folder in [drive, *sorted(path for path in drive.rglob("*") if path.is_dir())]:
            place = "::/" + "/".join(folder.relative_to(drive).parts)
            if folder != drive:
                run([mmd, "-i", image, place], f"make {folder} on the drive")
            if files := sorted(str(path) for path in folder.iterdir() if path.is_file()):
                run([mcopy, "-i", image, *files, place], f"fit {folder} on the drive")
        return Path(image).read_bytes().ljust(size, b"\0")


def files_in(image: bytes) -> dict[str, bytes]:
    """Those that can be read from a FAT image, by their paths."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "drive.img").write_bytes(image)
        folder = Path(scratch, "files")
        folder.mkdir()
        command = [program("mcopy", "mtools"), "-s", "-n", "-i", "drive.img", "::*", "files"]
        subprocess.run(command, cwd=scratch, capture_output=True, check=False)  # It may be damaged.
        paths = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
