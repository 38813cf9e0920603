"""A board's settings as checked pins, numbers and words. Every complaint names its key."""

from __future__ import annotations

import board
from microcontroller import Pin

from handheld import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any, TypeVar

    Part = TypeVar("Part")

_KEYS = (
    " BOARD DEAL SET DISPLAY DISPLAY_CLOCK DISPLAY_DATA DISPLAY_DC DISPLAY_CS DISPLAY_RESET DISPLAY_BACKLIGHT"
    " DISPLAY_WIDTH DISPLAY_HEIGHT DISPLAY_ROTATION DISPLAY_ROWSTART DISPLAY_COLSTART DISPLAY_INVERT"
    " DISPLAY_BGR DISPLAY_MHZ DISPLAY_SPI_MODE DISPLAY_DIMMABLE DISPLAY_DIRECT BUTTON_UP BUTTON_DOWN"
    " BUTTON_LEFT BUTTON_RIGHT BUTTON_A BUTTON_B BUTTON_MENU BUTTON_HINT BUTTON_PRESSED SHIFT_CLOCK"
    " SHIFT_DATA SHIFT_LATCH SHIFT_ORDER STICK_X STICK_Y LABEL_MENU LABEL_HINT SPEAKER SPEAKER_ENABLE"
    " BATTERY BATTERY_DIVIDER BATTERY_DROP DISPLAY_MIRROR DISPLAY_BACKLIGHT_ON STICK_KIND CHECK"
    " LINK_TX LINK_RX "
)


class Wiring:
    def __init__(self, board_file: ModuleType | None, settings: dict[str, str]) -> None:
        """The `settings` have the last word."""
        self.settings = dict(getattr(board_file, "SETTINGS", {}))
        self.settings.update(settings)
        self._pins: dict[Pin, str] = {}

    def check_keys(self) -> None:
        """Refuse a key that nothing reads, which is most likely misspelt, and a value that none can read."""
        for key in self.settings:
            if " " in key or key[3] != "_" or " " + key[4:] + " " not in _KEYS:
                raise SetupError(key + " is not a setting. Check its spelling, and the = after it.")
            value = self.text(key)
            # The game tells of a wrong deal or set itself, and plays on.
            if len(value.encode()) != len(value) and key not in ("GIN_DEAL", "GIN_SET"):
                raise SetupError(key + " has a letter beyond ASCII. In settings.toml, type it in A to Z.")

    def text(self, key: str) -> str:
        """The value in small letters; empty if it is missing or "none"."""
        value = str(self.settings.get(key, "")).lower()
        return "" if value == "none" else value

    def error(self, key: str, wanted: str) -> SetupError:
        found = f'is "{self.settings[key]}"' if self.text(key) else "is not set"
        return SetupError(f"{key} {found}. In settings.toml, set it to {wanted}.")

    def choice(self, key: str, words: str, default: str) -> str:
        """One of `words`, which are separated by commas."""
        value = self.text(key) or default
        if value not in words.split(", "):
            raise self.error(key, "one of " + words)
        return value

    def flag(self, key: str, default: bool) -> bool:
        value = self.choice(key, "yes, no, true, false, 1, 0", "1" if default else "0")
        return value in ("yes", "true", "1")

    def number(self, key: str, low: int, high: int, default: int) -> int:
        """A default below `low` makes the setting required."""
        value = self.text(key) or str(default)
        if not (value.isdigit() and low <= int(value) <= high):
            raise self.error(key, f"a whole number from {low} to {high}")
        return int(value)

    def hertz(self, key: str, most: int, default: str) -> int:
        """From a setting in megahertz, which may have decimals. Whole numbers keep it exact on a board."""
        whole, _, decimals = (self.text(key) or default).replace(",", ".").partition(".")
        digits = whole + (decimals + "000000")[:6]
        if not ((whole + decimals).isdigit() and 1000000 <= int(digits) <= most * 1000000):
            raise self.error(key, f"a number from 1 to {most}")
        return int(digits)

    def pin(self, key: str, required: bool = False) -> Pin | None:
        """The pin named as `GP2`, `board.GP2` or just `2`."""
        if not self.text(key) and not required:
            return None
        pin = self._named(key)
        if not pin:
            raise self.error(key, "the name of one of this board's pins")
        if self._pins.setdefault(pin, key) != key:
            raise self.error(key, "a pin of its own: " + self._pins[pin] + " has this one")
        return pin

    def check_switches(self) -> None:
        """Before the pins read so far are driven: a switch on one of them would short it."""
        for key in self.settings:
            if key.startswith(("GIN_BUTTON_", "GIN_SHIFT_", "GIN_STICK_")) and self._named(key) in self._pins:
                self.pin(key)

    def is_free(self, key: str) -> bool:
        """Whether the board has this pin, and no setting read so far has taken it."""
        pin = self._named(key)
        return pin is not None and pin not in self._pins

    def _named(self, key: str) -> Pin | None:
        name = self.text(key).upper().split(".")[-1]
        for prefix in ("GP", "IO", "D") if name.isdigit() else ("",):
            pin = getattr(board, prefix + name, None)
            if isinstance(pin, Pin):
                return pin
        return None


def claim(keys: str, kind: Callable[..., Part], *args: Any, **options: Any) -> Part:
    """Make a part, and blame `keys` if the firmware will not have those pins."""
    try:
        return kind(*args, **options)
    except (ValueError, RuntimeError) as error:
        raise SetupError(f"{keys}: {error}. Check the pins in settings.toml.") from None
