"""What a handheld's parts should do and what they do, each beside the setting that mends it.

A line has the finding, a tab, and the setting.
"""

from __future__ import annotations

import gc
import sys

from handheld import DIRECTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.console import Handheld
    from handheld.journal import Journal

END = "--- end of check ---"
PICTURE_HEADING = "You should see\tGIN_DISPLAY_"
PICTURE = (
    "▲ This way up\tROTATION",
    "No mirror ▶\tMIRROR",
    "Red Green Blue\tBGR",
    "Black White\tINVERT",
    "A frame\tROWSTART, COLSTART",
    "No speckles\tMHZ",
    "Bright at rest\tBACKLIGHT_ON",
    "Dim twice, not dark\tDIMMABLE",
)
GARBLED = "Garbled?\tGIN_DISPLAY_DIRECT"
_NO_PICTURE = (
    "No picture?\tGIN_DISPLAY, its pins, GIN_DISPLAY_BACKLIGHT_ON, or a lower GIN_DISPLAY_MHZ",
    'No CS pin?\tGIN_DISPLAY_CS = "none", with GIN_DISPLAY_RESET and GIN_DISPLAY_SPI_MODE = 3',
)
_SPELT = (
    ("?\t", "? "),
    ("\t", ": "),
    ("▲", "^"),
    ("▼", "v"),
    ("◀", "<"),
    ("▶", ">"),
    ("✓ ", ""),
    ("× ", "PROBLEM, "),
)


def button_lines(handheld: Handheld) -> list[tuple[str, str]]:
    """Each key that the handheld has, with its setting and its pin."""
    buttons, lines = handheld.buttons, []
    for key, arrow in zip(DIRECTIONS, "▲▼◀▶"):
        if buttons.stick and key not in buttons.names:
            setting = "GIN_STICK_Y" if arrow in "▲▼" else "GIN_STICK_X"
            lines.append((key, f"{setting} {arrow}\t{_value(handheld, setting)}"))
    for place, key in enumerate(buttons.names):
        if not key or key in buttons.names[:place]:
            continue  # A shift register's bit that is skipped, or does what another does.
        if _value(handheld, "GIN_SHIFT_ORDER"):
            lines.append((key, f"GIN_SHIFT_ORDER\t{place + 1}: {key.upper()}"))
        else:
            setting = "GIN_BUTTON_" + key.upper()
            lines.append((key, setting + "\t" + _value(handheld, setting)))
    return lines


def held_keys(handheld: Handheld) -> list[str]:
    buttons = handheld.buttons
    held = [key for key, down in zip(buttons.names, buttons.down) if down and key]
    return held + [buttons.stick.direction] if buttons.stick and buttons.stick.direction else held


def button_advice(handheld: Handheld) -> list[str]:
    if not handheld.buttons.names:
        return ["No buttons: it plays by touch.", "Touches off?\tthe board file"]
    if sys.platform == "RP2350" and _value(handheld, "GIN_BUTTON_PRESSED") == "HIGH":
        return ["RP2350 E9: high buttons stick.", "Wire low\tGIN_BUTTON_PRESSED"]
    return ["Stuck?\tGIN_BUTTON_PRESSED"]


def board_lines(handheld: Handheld, release: str, may_write: bool) -> list[str]:
    """It writes the save afresh to both its places, if it may."""
    lines = [("A beep" if handheld.speaker else "No speaker") + "\tGIN_SPEAKER"]
    if handheld.gauge:
        volts = (handheld.gauge.measure() + 5) // 10
        lines += [f"Battery {volts // 100}.{volts % 100:02} V\tGIN_BATTERY", "Wrong?\tGIN_BATTERY_DIVIDER"]
    else:
        lines.append("No battery\tGIN_BATTERY")
    in_nvm, on_drive = _try_saving(handheld.journal) if may_write else ("not tried", "not tried")
    if handheld.drive_trouble:
        on_drive = "× press reset" if handheld.drive_trouble == "locked" else "× install again"
    gc.collect()
    free = getattr(gc, "mem_free", None)
    firmware = sys.implementation
    return lines + [
        "Save in nvm\t" + in_nvm,
        "Save on drive\t" + on_drive,
        "Free heap\t" + (f"{free() // 1024} KB" if free else "only on a board"),
        "Pocket Gin\t" + release,
        f"{'CircuitPython' if free else 'Python'}\t" + ".".join(map(str, firmware.version[:3])),
        handheld.board,
    ]


def print_report(handheld: Handheld, board: list[str]) -> None:
    """Of settings.toml it has only the game's own keys, so no password gets into a bug report."""
    print("--- Pocket Gin check ---")
    print(f"The screen is {handheld.canvas.width}x{handheld.canvas.height}. You should see, or else change:")
    for line in PICTURE:
        sight, _, settings = line.partition("\t")
        print_line(sight + "\tGIN_DISPLAY_" + settings.replace(", ", ", GIN_DISPLAY_"))
    held = held_keys(handheld)
    buttons = [line + " pressed" * (key in held) for key, line in button_lines(handheld)]
    for line in [GARBLED] + list(_NO_PICTURE) + buttons + button_advice(handheld) + board:
        print_line(line)
    for key in sorted(handheld.settings):
        print(f'{key} = "{handheld.settings[key]}"')
    print(END)


def print_line(line: str) -> None:
    """In ASCII, which any terminal shows."""
    for sign, words in _SPELT:
        line = line.replace(sign, words)
    print(line)


def _value(handheld: Handheld, setting: str) -> str:
    value = str(handheld.settings.get(setting, "")).upper()
    return "" if value == "NONE" else value


def _try_saving(journal: Journal) -> tuple[str, str]:
    """The journal reads back what it writes. An only copy is not put through an erase for a test."""
    if journal.ring:
        journal.copied, journal.behind = False, journal.behind or 1
        journal.back_up()
    journal.catch_up()
    in_nvm = "× none" if journal.nvm is None else "× fails" if journal.behind else "✓ good"
    return in_nvm, "✓ good" if journal.copied else "× fails"
