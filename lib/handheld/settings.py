"""settings.toml as people type it.

`os.getenv` wants exact keys and quoted words, and its answer for a number depends on the firmware's version.
"""

from __future__ import annotations

SETTINGS_FILE = "/settings.toml"
_WRAPPING = " \t\"'"


def read_settings() -> dict[str, str]:
    """Every `GIN_` setting, without quotes, and with the key in capitals."""
    settings = {}
    try:
        with open(SETTINGS_FILE, "rb") as file:
            # Only ASCII matters here, so this also reads past a BOM, UTF-16 and other programs' accents.
            text = bytes(byte for byte in file.read() if 0 < byte < 128).decode()
    except OSError:
        text = ""
    for line in text.replace("\r", "\n").split("\n"):
        key, _, value = line.split("#")[0].partition("=")
        key = key.strip(_WRAPPING).upper()
        if key[:4] in ("GIN_", "GIN-", "GIN.", "GIN "):  # Set-up refuses all but the first by name.
            settings[key] = value.strip(_WRAPPING)
    return settings


def setting(key: str) -> str | None:
    """One setting, or None if it is missing or empty."""
    return read_settings().get(key.upper()) or None
