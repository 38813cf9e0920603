"""Reads settings.toml, and sets GIN_BOARD there, leaving every other line as it is."""

import codecs
import re

_TABLE = re.compile(rb"^[ \t]*\[", re.MULTILINE)
# As in the game's own reader, quotes and spaces of any kind may stand around the key and the value.
_WRAPPING = rb"""[ \t"'\x80-\xff]*"""
_LINE = rb"(?<![^\r\n])%b%b%b=(?P<value>[^#\r\n]*?)(?P<note>[ \t]*#[^\r\n]*)?(?![^\r\n])"


def _line_of(key: str) -> re.Pattern[bytes]:
    return re.compile(_LINE % (_WRAPPING, key.encode(), _WRAPPING), re.IGNORECASE)


_BOARD_LINE = _line_of("GIN_BOARD")


def setting_in(settings: bytes, key: str) -> str:
    """The value that the game would use, or "": it takes the last one given."""
    lines = _line_of(key).findall(b"".join(_split(settings)))
    return lines[-1][0].decode("ascii", errors="ignore").strip("\"' \t") if lines else ""


def board_in(settings: bytes) -> str:
    return setting_in(settings, "GIN_BOARD")


def with_board(settings: bytes, board: str) -> bytes:
    line = f'GIN_BOARD = "{board}"'.encode()
    top, tables = (
        _BOARD_LINE.sub(lambda old: line + (old["note"] or b""), part) for part in _split(settings)
    )
    if not _BOARD_LINE.search(top):
        newline = b"\r\n" if b"\r\n" in top + tables else b"\n"
        top += (newline if top and not top.endswith(b"\n") else b"") + line + newline
    return top + tables


def _split(settings: bytes) -> tuple[bytes, bytes]:
    """The part that CircuitPython reads, which ends at the first [table], and the rest.

    Windows editors add a byte order mark or save as UTF-16. CircuitPython reads neither, so both go.
    """
    if settings.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        settings = settings.decode("utf-16", errors="replace").encode()
    settings = settings.removeprefix(codecs.BOM_UTF8)
    table = _TABLE.search(settings)
    end = table.start() if table else len(settings)
    return settings[:end], settings[end:]
