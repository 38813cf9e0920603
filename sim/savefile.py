"""The simulator's save: the journal's part of `nvm` in a file, the same for every board."""

import glob
import os
import sys
import tempfile
from itertools import count
from pathlib import Path
from typing import Self

import filelock
import platformdirs

from handheld.log import SIZE
from sim import SimulatorError
from sim.contents import EMPTY, flaw_in
from sim.nvm import SIZES


def usual_path() -> Path:
    return platformdirs.user_data_path("pocket-gin", appauthor=False) / "save.bin"


class SaveFile:
    """Use it in a `with`. Until that ends, no other window or command can have the file."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = Path(os.path.realpath(path))
        # The save itself cannot be locked, since each write replaces it.
        self._lock = filelock.FileLock(self._path.parent / f".{self._path.name}.lock", blocking=False)
        self._warned = False

    def __enter__(self) -> Self:
        """Read the file, and make sure now, before there is a game to lose, that it can be written."""
        try:
            self._read()  # Leave no lock file beside what is refused anyway.
            self._path.parent.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self._path.parent).close()
            self._lock.acquire()
            self._content = content = self._read()
            for scratch in self._path.parent.glob(f".{glob.escape(self._path.name)}.[0-9]*.tmp"):
                scratch.unlink()  # A run that was killed while saving has left it.
        except filelock.Timeout:
            raise SimulatorError(
                f"another Pocket Gin window has {self._path}; close it, or name another file"
            ) from None
        except OSError as error:
            self._lock.release()
            raise SimulatorError(f"cannot keep the save in {self._path}: {error.strerror}") from None
        self.data = content[:SIZE]
        # The game tells the player before it replaces what it cannot read. A desktop has room for a copy too.
        self._keep_copy = flaw_in(content) not in ("", EMPTY) or bool(content[SIZE:].strip(b"\xff"))
        return self

    def __exit__(self, *_exception: object) -> None:
        self._lock.release()

    def _read(self) -> bytes:
        if not self._path.exists():
            return b""
        if not self._path.is_file():
            raise SimulatorError(f"cannot keep the save in {self._path}: it is not a file")
        if self._path.stat().st_size > max(SIZES.values()):
            raise SimulatorError(f"{self._path} is not a Pocket Gin save, so it was left alone")
        with self._path.open("r+b") as file:  # A read-only save must not be replaced either.
            return file.read()

    def write(self, nvm: bytes) -> None:
        """For the game. If the disk refuses, say why once; the game shows each failure."""
        try:
            self._put(nvm)
        except OSError as error:
            if not self._warned:
                print(f"cannot save to {self._path}: {error.strerror}", file=sys.stderr)
            self._warned = True
            raise

    def replace(self, nvm: bytes) -> Path | None:
        """Put another save in the file. Gives the name of the copy of what it held, if that differed."""
        self._keep_copy = self._content.rstrip(b"\xff") not in (b"", nvm.rstrip(b"\xff"))
        try:
            return self._put(nvm)
        except OSError as error:
            raise SimulatorError(f"cannot save to {self._path}: {error.strerror}") from None

    def _put(self, nvm: bytes) -> Path | None:
        copy = keep_beside(self._path, "old", self._content) if self._keep_copy else None
        self._keep_copy = False
        _write_whole(self._path, nvm[:SIZE])
        return copy


def keep_beside(path: Path, ending: str, data: bytes) -> Path:
    """Write `data` to the first of NAME.ending, NAME.ending1 and so on that is free."""
    copies = (path.with_name(f"{path.name}.{ending}{number or ''}") for number in count())
    copy = next(copy for copy in copies if not copy.exists())
    _write_whole(copy, data)
    return copy


def _write_whole(path: Path, data: bytes) -> None:
    """Leaves the old file or the new one, never part of one."""
    scratch = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with scratch.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)
