"""A small integer network that turns named inputs into points.

`weights.bin` is signed bytes: the belief's three tables; for each input, its scale and its weights into
the first layer; the rows of the second layer, then its bias; and the weights of the three outputs.
A weight of 64 means 1. The trainer in tools/training writes the file.
"""

from __future__ import annotations

from array import array

from gin.robot.belief import CLUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

WIDTH = 55  # Inputs.
FIRST = 48  # Units in each layer.
SECOND = 24

WEIGHTS = __file__[: __file__.rfind("robot") + 6] + "weights.bin"
_SECOND_AT = 3 * CLUES + WIDTH * (FIRST + 1)

# Only the belief's tables are held. The layers are read a row at a time, which spares 4 KB of heap.
TABLE = array("b", bytearray(3 * CLUES))
with open(WEIGHTS, "rb") as _file:
    _file.readinto(TABLE)
    if _file.seek(0, 2) != _SECOND_AT + (FIRST + 4) * SECOND:
        raise ValueError("the robot's weights.bin is cut short; install the game again")


class Choice:
    """A move, its `worth` in tenths of a point, and the `inputs` that `gin.robot.inputs.INPUTS` names.

    `card` is the discard, or for TAKE the one that would follow, or -1. `knocks` says whether it goes out.
    `worth` is what the hand should bring after this move, counting only points that bear on the game.
    """

    def __init__(self, move: int, card: int, knocks: bool, inputs: list[int]) -> None:
        self.move = move
        self.card = card
        self.knocks = knocks
        self.worth = 0
        self.inputs = inputs


class Network:
    """Keeps the first layer's sums between calls, because the choices of a turn share most inputs."""

    def __init__(self) -> None:
        self.inputs = [0] * WIDTH
        self.sums = [0] * FIRST

    def judge(self, inputs: list[int]) -> Generator[None, None, list[int]]:
        """In 1/8192 of a point: the merit of playing on, that of knocking, and the hand's expected result.

        The merits mean something only beside those of the other choices in the same position.
        """
        sums, before = self.sums, self.inputs
        self.inputs = inputs
        second, outputs = [0] * SECOND, [0, 0, 0]
        row, rows = array("b", bytearray(3 * SECOND)), 0
        with open(WEIGHTS, "rb") as file:
            for index in range(WIDTH):
                if inputs[index] != before[index]:
                    file.seek(3 * CLUES + index * (FIRST + 1))
                    file.readinto(row)
                    change = (inputs[index] - before[index]) * row[0]
                    for unit in range(FIRST):
                        sums[unit] += change * row[unit + 1]
                    if not rows % 20:
                        yield
                    rows += 1
            yield
            for unit in range(FIRST + 1):
                level = sums[unit] >> 3 if unit < FIRST else 1024
                if level > 0:
                    file.seek(_SECOND_AT + unit * SECOND)
                    file.readinto(row)
                    for other in range(SECOND):
                        second[other] += level * row[other]
            file.seek(_SECOND_AT + (FIRST + 1) * SECOND)
            file.readinto(row)
        for unit, level in enumerate(second):
            if level > 0:
                for output in range(3):
                    outputs[output] += (level >> 6) * row[3 * unit + output]
        return outputs
