"""Puts the game on a CIRCUITPY drive."""

from pathlib import Path


class InstallError(Exception):
    """The game cannot be installed; the message is one line that says why."""


def content_of(path: Path) -> bytes:
    """Nothing, if there is no such file."""
    return path.read_bytes() if path.is_file() else b""
