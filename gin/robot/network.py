"""A small integer network that turns named inputs into points.

`weights.bin` holds the belief's table, a byte a weight. The rest is little-endian 16-bit numbers: for each
input its weights into the first layer, for each unit of that its weights into the second, and for each unit
of the second those of the three outputs. The trainer in tools/training writes the file.

A layer's sums are 16 bits wide, with 2048 for 1, because that is what `ulab` is fast at. Training keeps
them well inside that range. Plain Python wraps them as `ulab` would, so the two agree whatever the inputs.

Each of `ulab`'s operations takes time to begin, so it multiplies and adds a block of rows at once.
"""

from __future__ import annotations

from array import array

from gin.files import GIN_FOLDER
from gin.robot.inputs import WIDTH

try:
    import ulab

    numpy: Any = ulab.numpy  # type: ignore[attr-defined]
except ImportError:
    numpy = None

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    # The sums, and room for rows of weights and for the amount of each. Then `ulab`'s views of the sums,
    # of those rows as one block, of their amounts, and of the totals of the blocks so far.
    Layer = tuple[Any, list[Any], array[int], Any, Any, Any, Any]

FIRST = 96  # Units in each layer.
SECOND = 32
CLUES = 488  # The belief's weights for each of its three questions about a card.
MELD_CLUES = 288  # And for the one about a meld.
MERIT_BITS = 13  # A merit of 1 << 13 is a point.

# A unit passes on a level: nothing if its sum is negative, and otherwise the sum's upper bits.
_NEGATIVE = 32768
_TO_LEVEL = 6
_LEVEL = 511

WEIGHTS = GIN_FOLDER + "robot/weights.bin"
BELIEF_SIZE = 3 * CLUES + MELD_CLUES
_SECOND_AT = BELIEF_SIZE + 2 * WIDTH * FIRST
_OUTPUTS_AT = _SECOND_AT + 2 * FIRST * SECOND


def read_belief() -> list[bytes]:
    """The weights for each question. The rest of the file stays on the drive."""
    with open(WEIGHTS, "rb") as file:
        if file.seek(0, 2) != _OUTPUTS_AT + 6 * SECOND:
            raise ValueError("the robot's weights.bin is cut short; install the game again")
        file.seek(0)
        return [file.read(size) for size in (CLUES, CLUES, CLUES, MELD_CLUES)]


BELIEF = read_belief()


class Choice:
    """A move, its `worth` in tenths of a point, and the `inputs` that `gin.robot.inputs` names.

    `card` is the discard, or for TAKE the one that would follow, or -1. `knocks` says whether it goes out.
    `worth` is what the hand should bring after this move, counting only points that bear on the game.
    """

    # What `gin.robot.choose` works the worth out from.
    standing: int  # A move goes before any of lower standing, whatever their merits.
    merit: int  # This and the hand's `expected` result are the network's.
    expected: int

    def __init__(self, move: int, card: int, knocks: bool, inputs: array[int]) -> None:
        self.move = move
        self.card = card
        self.knocks = knocks
        self.worth = 0
        self.inputs = inputs


class Network:
    """Keeps the first layer's sums between calls, because the choices of a turn share many inputs.

    Use it in a `with`, which holds the file of weights open.
    """

    def __init__(self) -> None:
        self.inputs = _zeros(WIDTH)
        block, totals = _zeros(2 * FIRST), _zeros(2 * FIRST)
        self.layers = _layer(FIRST, block, totals), _layer(SECOND, block, totals)
        self.outputs = memoryview(block)[: 3 * SECOND]  # Room for their weights, once the layers are done.

    def __enter__(self) -> Network:
        self.file = open(WEIGHTS, "rb")
        return self

    def __exit__(self, *fault: object) -> None:
        self.file.close()

    def judge(self, inputs: array[int]) -> Generator[None, None, tuple[int, int, int]]:
        """In 1/8192 of a point: the merit of playing on, that of knocking, and the hand's expected result.

        The merits mean something only beside those of the other choices in the same position.
        """
        before, self.inputs = self.inputs, inputs
        file, given, start, work = self.file, inputs, BELIEF_SIZE, 0
        # The first layer adds the change of the inputs, and the second the levels of the first.
        for sums, rows, amounts, fast_sums, block, factors, totals in self.layers:
            size, room, used = 2 * len(sums), len(rows), 0
            for index in range(len(given)):
                amount = given[index]
                if given is inputs:
                    amount -= before[index]
                elif amount & _NEGATIVE:
                    continue
                else:
                    amount = amount >> _TO_LEVEL & _LEVEL
                if not amount:
                    continue
                row = rows[used]
                file.seek(start + index * size)
                file.readinto(row)
                if numpy:
                    amounts[used] = amount
                    used = (used + 1) % room
                    if not used:
                        block *= factors
                        totals += block
                else:
                    for unit in range(len(row)):
                        sums[unit] += amount * row[unit]
                    work += size
                    if work > 2000:
                        work = 0
                        yield
            if numpy:
                for spare in range(used, room):
                    amounts[spare] = 0
                block *= factors
                totals += block
                fast_sums += numpy.sum(totals, axis=0)
                totals -= totals
            given, start = sums, _SECOND_AT
        outputs = self.outputs
        file.seek(_OUTPUTS_AT)
        file.readinto(outputs)
        play_on = knock = result = 0
        for unit in range(SECOND):
            total, sums[unit] = sums[unit], 0
            if not total & _NEGATIVE:
                level, at = total >> _TO_LEVEL & _LEVEL, 3 * unit
                play_on += level * outputs[at]
                knock += level * outputs[at + 1]
                result += level * outputs[at + 2]
        return play_on, knock, result


def _zeros(count: int) -> array[int]:
    return array("h", bytes(2 * count))


def _layer(units: int, block: array[int], totals: array[int]) -> Layer:
    count, whole = len(block) // units, memoryview(block)
    sums, amounts, rows = _zeros(units) if numpy else [0] * units, _zeros(count), []
    for at in range(0, len(block), units):
        rows.append(whole[at : at + units])
    return (
        sums,
        rows,
        amounts,
        _grid(sums, 1),
        _grid(block, count),
        _grid(amounts, count),
        _grid(totals, count),
    )


def _grid(numbers: Any, rows: int) -> Any:
    return numpy and numpy.frombuffer(numbers, dtype=numpy.int16).reshape((rows, len(numbers) // rows))
