"""Runs a CIRCUITPY folder on real firmware, in an emulated PyBadge or an emulated Pico with a screen.

board.py is what the two have in common. samd51/ is built on Unicorn, and rp2040/ on rp2040js.
"""


class EmulatorError(Exception):
    """The emulator lacks something, or the board did not do what was awaited."""
