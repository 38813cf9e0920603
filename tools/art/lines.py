"""Packs lines.txt, so that a board can go straight to a line."""

from pathlib import Path

from gin.robot.levels import ROBOT_NAMES
from gin.ui.table.chatter import SCOUTING

from ..entries import file_of


def lines_file() -> bytes:
    _, *blocks = Path(__file__).with_name("lines.txt").read_text("utf-8").split("\n\n")
    lines = []
    for robot, block in zip(ROBOT_NAMES, blocks, strict=True):
        name, *said = block.splitlines()
        if name != robot or len(said) != SCOUTING + 1:
            raise ValueError(f"lines.txt: {robot} should come next, with a line for each occasion")
        lines += [line.encode() for line in said]
    return file_of(lines)
