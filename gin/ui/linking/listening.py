"""Lets anything that waits for a key hear from the friend meanwhile."""

from __future__ import annotations

from gin.ui.shell.input import KEY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from gin.ui.shell.input import Task

    Result = TypeVar("Result")


def listening(task: Task[Result], wait: int, give_up: Callable[[], bool]) -> Task[Result | None]:
    """Runs the task with this `wait` in place of KEY. When that ends with no key, it may `give_up`."""
    try:
        asked = next(task)
        while True:
            key = yield wait if asked == KEY else asked
            if key or asked != KEY:
                asked = task.send(key)
            elif give_up():
                task.close()
                return None
    except StopIteration as done:
        return done.value
