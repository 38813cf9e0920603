"""Reads settings.toml as people type it, for the board and the installer alike.

`os.getenv` will not do. It cannot list the keys, so a misspelt one would pass unseen. It wants each in its
exact case, and CircuitPython 9 refuses a word without quotes.
"""

from __future__ import annotations

from handheld import SetupError

SETTINGS_FILE = "/settings.toml"
# No key or value has these: quotes, straight or curly, and what editors add unseen.
_IGNORED = ('"', "'", "\u2018", "\u2019", "\u201c", "\u201d", "\xa0", "\ufeff", "\0")


def read_settings() -> dict[str, str]:
    try:
        with open(SETTINGS_FILE, "rb") as file:
            return parse_settings(file.read())
    except OSError:
        return {}


def parse_settings(content: bytes) -> dict[str, str]:
    """Every `GIN_` setting, with its key in capitals. Of two lines with one key, the later counts."""
    settings = {}
    for line in content.replace(b"\r", b"\n").split(b"\n"):
        try:
            text = line.split(b"#")[0].decode()
        except UnicodeError:
            raise SetupError("settings.toml is not UTF-8 text. Save it again as UTF-8.") from None
        for mark in _IGNORED:
            text = text.replace(mark, "")
        key, _, value = text.partition("=")
        key = key.strip().upper()
        if key[:4] in ("GIN_", "GIN-", "GIN.", "GIN "):  # Set-up refuses all but the first by name.
            settings[key] = value.strip()
    return settings
