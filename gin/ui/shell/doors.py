"""How screens reach the robot and the coach.

Where the heap has no room for a screen and the robot together, the screen steps aside: the loop drops it,
leaves its picture on the glass, does the work, and runs the screen again. So a screen keeps in its visit
whatever it needs to come back to the same door, which then has the answer ready.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any, TypeVar

    from gin.coach.grading import Played
    from gin.coach.review import Grades
    from gin.engine.hand import Hand
    from gin.engine.view import View
    from gin.ui.shell.memory import Memory

    Answer = TypeVar("Answer")
    Advice = tuple[int, int, str]
    Work = Generator[None, None, Answer]


class StepAside(Exception):
    """Its argument is the work to do."""


class Doors:
    """Each gives a generator that yields while it works. Unfinished work cannot go on after another door."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self.ready: Any = None  # The answer that was worked out while the screen stood aside.
        self._door = ""  # Where it did so.

    def decide(self, view: View, level: int, style: Sequence[int]) -> Work[int]:
        return self._enter("decide", self._decide, view, level, style)

    def advise(self, view: View, style: Sequence[int], played: int = -1, least: int = -1) -> Work[Advice]:
        """(the best move, what `played` costs beside it in tenths of a point, why the one is better).

        Without a move played, a casual player's stands in. With a `least` cost, the words are about `played`
        itself, and there are none if it costs less.
        """
        return self._enter("advise", self._advise, view, style, played, least)

    def grade(self, played: Played, grades: Grades) -> Work[Grades]:
        """Adds to `grades`, a turn at a time, those that it lacks."""
        return self._enter("grade", self._grade, played, grades)

    def play_out(self, hand: Hand, levels: Sequence[int]) -> Work[Hand]:
        """To its end, with a robot in each seat. Each is given only its own view."""
        return self._enter("play_out", self._play_out, hand, levels)

    def _enter(self, door: str, work: Callable[..., Work[Answer]], *arguments: object) -> Work[Answer]:
        answer, self.ready = self.ready, None
        if answer is not None and door == self._door:
            return answer
        if self._memory.room_to_think:
            try:
                return (yield from work(*arguments))
            except MemoryError:
                pass  # The room was all in small pieces.
        self._door = door
        raise StepAside(work(*arguments))

    def _bring_robot(self) -> None:
        self._memory.bring("network")
        self._memory.bring("robot")

    def _decide(self, view: View, level: int, style: Sequence[int]) -> Work[int]:
        self._bring_robot()
        from gin.robot.choose import decide

        return (yield from decide(view, level, style))

    def _play_out(self, hand: Hand, levels: Sequence[int]) -> Work[Hand]:
        while not hand.over:
            hand.play((yield from self._decide(hand.view, levels[hand.view.seat], bytes(4))))
            yield
        return hand

    def _advise(self, view: View, style: Sequence[int], played: int, least: int) -> Work[Advice]:
        self._bring_robot()
        from gin.robot.choose import weigh

        if played < 0:
            from gin.robot.amateur import amateur_move

            played = amateur_move(view, False, -1)
        choices = yield from weigh(view, style, played)
        del weigh  # Its code may have to make way.
        best, cost = choices[0], 0
        for choice in choices:
            if choice.move == played:
                cost = best.worth - choice.worth
        if cost < least:
            return best.move, cost, ""
        self._memory.bring("coach")
        from gin.coach.hint import explain

        return best.move, cost, (yield from explain(view, choices, played, least >= 0))

    def _grade(self, played: Played, grades: Grades) -> Work[Grades]:
        self._bring_robot()
        self._memory.bring("grade")
        from gin.coach.grading import weigh_turns

        weighed = grades[:]
        for _ in weigh_turns(played, weighed):
            if self._memory.room_to_think and weighed[0] > grades[0]:
                self._name_faults(played, weighed, grades)
            yield
        del weigh_turns  # A small heap names the faults only now, when the robot can make way.
        self._name_faults(played, weighed, grades)
        return grades

    def _name_faults(self, played: Played, weighed: Grades, grades: Grades) -> None:
        self._memory.bring("gin.coach.grade")
        from gin.coach.grade import name_faults

        name_faults(played, weighed, grades)
