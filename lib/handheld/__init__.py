"""The hardware of a handheld: screen, buttons, sound, battery and a save journal."""

DIRECTIONS = ("up", "down", "left", "right")
KEYS = DIRECTIONS + ("a", "b", "menu", "hint")


class SetupError(Exception):
    """The board is unknown or a setting is wrong. `open_handheld` tells the player."""
