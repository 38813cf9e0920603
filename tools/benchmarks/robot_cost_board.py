"""The board's half of robot_cost: it is linked in place of gin.main, and prints one measurement a line."""

from __future__ import annotations

import gc
import time

from gin.coach.hint import advise
from gin.engine.hand import Hand
from gin.engine.melds import deadwood
from gin.engine.rules import Rules
from gin.loader import load
from gin.robot.choose import decide
from gin.robot.levels import EXPERT
from gin.ui.app import App
from gin.ui.shell.loop import Loop
from handheld.setup.assemble import open_handheld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from gin.engine.view import View


def microseconds() -> int:
    return time.monotonic_ns() // 1000


def heap_used() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined]


def cases(path: str) -> Iterator[list[int]]:
    with open(path) as lines:
        for line in lines:
            yield [int(word) for word in line.split()]


def time_solver(label: str, hands: list[list[int]], repeats: int) -> None:
    gc.collect()
    start = microseconds()
    for _ in range(repeats):
        for clubs, diamonds, hearts, spades in hands:
            deadwood(clubs, diamonds, hearts, spades)
    print(label, (microseconds() - start) // (repeats * len(hands)))


def positions(hands: int = -1) -> Iterator[tuple[int, View, bytes, int]]:
    """(the level, the view, the style, the move that the computer chose), from the first so many hands."""
    for level, seat, number, first, second, *rest in cases("hands.txt"):
        if not hands:
            return
        hands -= 1
        hand = Hand(number, Rules(), (first, second))
        for move in rest[4:]:
            if hand.view.seat == seat:
                yield level, hand.view, bytes(rest[:4]), move
            hand.play(move)


def timed(thinking: Generator[None, None, Any]) -> tuple[Any, int, int, int]:
    """(the answer, the time, the longest stretch of it, the yields)."""
    total = longest = yields = 0
    answer = None
    while answer is None:
        start = microseconds()
        try:
            next(thinking)
            yields += 1
        except StopIteration as done:
            answer = done.value
        spent = microseconds() - start
        total, longest = total + spent, max(longest, spent)
    return answer, total, longest, yields


def main() -> None:
    # The heap holds what it does during a hand, since a fuller one is collected more often.
    loop = Loop(App(load(open_handheld)()))
    loop.app.router.home(loop.app.routes.PLAY)
    while not loop.waiting:
        loop.step()
    print()
    for _, view, style, _ in positions(1):
        timed(advise(view, style))  # This loads the code, which is not what is measured.
    for level, view, style, move in positions():
        print("move", level, move, *timed(decide(view, level, style)))
    for _, view, style, _ in positions(8):
        print("hint", timed(advise(view, style))[1])
    for _, view, style, _ in positions(3):
        before = heap_used()
        print("thinking", max([heap_used() - before for _ in decide(view, EXPERT, style)] + [0]))
    hands = cases("random.txt")
    for _ in range(5):
        time_solver("random", [next(hands) for _ in range(100)], 1)
    for hand in cases("dense.txt"):
        time_solver("dense", [hand], 5)
    print("finished")
