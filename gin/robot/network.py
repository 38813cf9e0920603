"""A small integer network that turns named inputs into points.

`weights.bin` holds the belief's table, a byte a weight. The rest is little-endian 16-bit numbers: for each
input its weights into the first layer, for each unit of that its weights into the second, and for each unit
of the second those of the three outputs. The trainer in tools/training writes the file.

A layer's sums are 16 bits wide, with 2048 for 1, because that is what `ulab` is fast at. Training keeps
them well inside that range. Plain Python wraps them as `ulab` would, so the two agree whatever the inputs.
"""

from __future__ import annotations

from array import array

from gin.robot.belief import CLUES, MELD_CLUES

try:
    import ulab

    numpy = ulab.numpy
except ImportError:
    numpy = None

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from io import BufferedReader
    from typing import Any

WIDTH = 72  # Inputs.
DEADWOOD = 0  # The first of them.
FIRST = 96  # Units in each layer.
SECOND = 32
BLOCK = 768  # Weights that `ulab` takes at once: whole rows of either layer.
_OWN_INPUTS = 48  # The whole blocks of inputs that differ among the choices of a turn.

WEIGHTS = __file__[: __file__.rfind("robot") + 6] + "weights.bin"
BELIEF_SIZE = 3 * CLUES + MELD_CLUES
_SECOND_AT = BELIEF_SIZE + 2 * WIDTH * FIRST
_OUTPUTS_AT = _SECOND_AT + 2 * FIRST * SECOND

with open(WEIGHTS, "rb") as _weights:
    if _weights.seek(0, 2) != _OUTPUTS_AT + 6 * SECOND:
        raise ValueError("the robot's weights.bin is cut short; install the game again")
del _weights  # An open file holds a sector of heap.


# The one large piece of heap is taken now, as there may be none later. It holds nothing across a yield.
_block = bytearray(2 * BLOCK)


def read_belief() -> list[bytes]:
    """The weights for each question. The file is not held between moves, which spares 22 KB of heap."""
    with open(WEIGHTS, "rb") as file:
        return [file.read(size) for size in (CLUES, CLUES, CLUES, MELD_CLUES)]


class Choice:
    """A move, its `worth` in tenths of a point, and the `inputs` that `gin.robot.inputs.INPUTS` names.

    `card` is the discard, or for TAKE the one that would follow, or -1. `knocks` says whether it goes out.
    `worth` is what the hand should bring after this move, counting only points that bear on the game.
    """

    def __init__(self, move: int, card: int, knocks: bool, inputs: array[int]) -> None:
        self.move = move
        self.card = card
        self.knocks = knocks
        self.worth = 0
        self.inputs = inputs


class Network:
    """Keeps the first layer's sums between calls, because the choices of a turn share many inputs."""

    def __init__(self) -> None:
        self.inputs = array("h", bytes(2 * WIDTH))
        if numpy:
            # Views cost a board time and garbage, so each is made once.
            weights, self.amounts = numpy.frombuffer(_block, dtype=numpy.int16), _zeros(FIRST)
            column = self.amounts.reshape((FIRST, 1))
            self.first, self.second = [
                (
                    weights.reshape((rows, BLOCK // rows)),
                    [column[at : at + rows] for at in range(0, given, rows)],
                )
                for given, rows in ((WIDTH, BLOCK // FIRST), (FIRST, BLOCK // SECOND))
            ]
        self.sums = _zeros(FIRST)

    def judge(self, inputs: array[int]) -> Generator[None, None, tuple[int, int, int]]:
        """In 1/8192 of a point: the merit of playing on, that of knocking, and the hand's expected result.

        The merits mean something only beside those of the other choices in the same position.
        """
        before, sums, second = self.inputs, self.sums, _zeros(SECOND)
        self.inputs = inputs
        with open(WEIGHTS, "rb") as file:
            if numpy:
                amounts = self.amounts
                amounts[:WIDTH] = numpy.frombuffer(inputs, dtype=numpy.int16) - numpy.frombuffer(
                    before, dtype=numpy.int16
                )
                rows = _OWN_INPUTS if inputs[_OWN_INPUTS:] == before[_OWN_INPUTS:] else WIDTH
                _add_blocks(file, BELIEF_SIZE, self.first, rows, sums)
                amounts[:] = numpy.right_shift(numpy.maximum(sums, 0), 6)
                _add_blocks(file, _SECOND_AT, self.second, FIRST, second)
                second = second.tolist()
            else:
                yield from _add_rows(file, BELIEF_SIZE, [now - was for now, was in zip(inputs, before)], sums)
                yield from _add_rows(
                    file, _SECOND_AT, [0 if total & 32768 else total >> 6 & 511 for total in sums], second
                )
            file.seek(_OUTPUTS_AT)
            outputs = array("h", file.read(6 * SECOND))
        play_on = knock = result = at = 0
        for total in second:
            if not total & 32768:
                level = total >> 6 & 511
                play_on += level * outputs[at]
                knock += level * outputs[at + 1]
                result += level * outputs[at + 2]
            at += 3
        return play_on, knock, result


def _zeros(count: int) -> Any:
    return numpy.zeros(count, dtype=numpy.int16) if numpy else [0] * count


def _add_blocks(file: BufferedReader, at: int, layer: tuple[Any, list[Any]], rows: int, sums: Any) -> None:
    """Adds so many rows of weights to the sums with `ulab`, each times its amount in the layer's columns."""
    weights, columns = layer
    file.seek(at)
    for block in range(rows // len(weights)):
        file.readinto(_block)
        weights *= columns[block]
        sums += numpy.sum(weights, axis=0)


def _add_rows(
    file: BufferedReader, at: int, amounts: list[int], sums: list[int]
) -> Generator[None, None, None]:
    """The same in plain Python, where a row whose amount is 0 is worth skipping."""
    units, work = len(sums), 0
    for row, amount in enumerate(amounts):
        if amount:
            file.seek(at + 2 * row * units)
            weights = array("h", file.read(2 * units))
            for unit in range(units):
                sums[unit] += amount * weights[unit]
            work += units
            if work > 1000:
                work = 0
                yield
    yield
