"""Asks a robot that has never met the other player."""

from gin.robot.choose import decide, weigh
from gin.robot.levels import EXPERT
from gin.robot.style import STYLE_SIZE
from tools.thinking import finish

STRANGER = bytes(STYLE_SIZE)


def move_in(view, level=EXPERT):
    return finish(decide(view, level, STRANGER))


def choices_in(view, also=-1):
    return finish(weigh(view, STRANGER, also))
