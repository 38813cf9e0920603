"""pocket-gin bot: the robot, on standard input and output."""

from argparse import Namespace

from gin.protocol import Bot

from . import UsageError, shortened
from .stdin import input_lines


def run(options: Namespace) -> None:
    bot = Bot(options.level)
    for number, line in input_lines():
        try:
            answer = bot.hear(line.strip()) if line.strip() else None
        except ValueError as error:
            raise UsageError(f"line {number}: {shortened(str(error), 160)}") from error
        if answer:
            print(answer, flush=True)
