"""The drive's settings.toml, read by the game's own reader. Only GIN_BOARD is ever changed."""

from handheld import SetupError
from handheld.settings import parse_settings

from . import InstallError


def settings_in(content: bytes) -> dict[str, str]:
    try:
        return parse_settings(content)
    except SetupError as error:
        raise InstallError(str(error)) from error


def board_in(content: bytes) -> str:
    return settings_in(content).get("GIN_BOARD", "")


def with_board(content: bytes, board: str) -> bytes:
    """Each line that names a board names this one. If none does, one is added before any [table]."""
    setting = f'GIN_BOARD = "{board}"'.encode()
    lines = content.splitlines(keepends=True)
    if "GIN_BOARD" in settings_in(content):
        return b"".join(
            setting + _ending(line) if "GIN_BOARD" in settings_in(line) else line for line in lines
        )
    newline = b"\r\n" if b"\r\n" in content else b"\n"
    table = next((at for at, line in enumerate(lines) if line.lstrip().startswith(b"[")), len(lines))
    top = b"".join(lines[:table])
    gap = newline if top and not top.endswith((b"\r", b"\n")) else b""
    return top + gap + setting + newline + content[len(top) :]


def _ending(line: bytes) -> bytes:
    """Its comment, and its line break."""
    before = line.split(b"#")[0].rstrip()
    return line[len(before) :]
