"""The hardware of a handheld: screen, buttons, sound, battery and a save journal."""

KEYS = ("up", "down", "left", "right", "a", "b", "menu", "hint")


class SetupError(Exception):
    """The board is unknown or a setting is wrong. The player has already been told."""
