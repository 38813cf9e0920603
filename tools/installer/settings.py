"""The drive's settings.toml, read by the game's own reader. Only GIN_BOARD is ever changed."""

from gin.duplicate.codes import set_number
from gin.engine.shuffle import DEALS
from handheld import SetupError
from handheld.settings import parse_settings

from . import InstallError


def settings_in(content: bytes) -> dict[str, str]:
    try:
        return parse_settings(content)
    except SetupError as error:
        raise InstallError(str(error)) from error


def check_start(content: bytes) -> None:
    """Refuses a deal or a set that the game would complain of at every start."""
    settings = settings_in(content)
    deal = settings.get("GIN_DEAL", "")
    if deal and not (deal.isascii() and deal.isdigit() and len(deal) < 99 and int(deal) < DEALS):
        raise InstallError("GIN_DEAL in settings.toml must be a number of at most nine digits.")
    try:
        if settings.get("GIN_SET"):
            set_number(settings["GIN_SET"])
    except ValueError as error:
        raise InstallError(f"GIN_SET in settings.toml is no set's code. {error}") from error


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
