"""Which emulated board runs a firmware."""

from pathlib import Path

from .board import Board
from .image import SAMD51, family_of
from .pico import Pico
from .pybadge import PyBadge


def board_for(firmware: Path) -> type[Board]:
    return PyBadge if family_of(firmware) == SAMD51 else Pico
