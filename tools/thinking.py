"""Runs the robot's or the coach's work to its end, where no buttons need watching meanwhile."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")


def finish(thinking: Generator[None, None, Result]) -> Result:
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        return done.value
