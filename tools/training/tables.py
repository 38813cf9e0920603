"""The robot's table as arrays: reading and writing `weights.bin`, and the table of release 1.0."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from gin.robot import inputs as at
from gin.robot.inputs import WIDTH
from gin.robot.network import BELIEF_SIZE, CLUES, FIRST, SECOND

from .learning import Array

ONE = 2048  # In a layer's sums.
LEVEL = 32  # What a layer passes on for a sum of ONE.

RELEASED = Path(__file__).with_name("released.bin")
_RELEASED_CLUES, _RELEASED_FIRST, _RELEASED_SECOND = 344, 48, 24
_ADDED_INPUTS = {
    at.NEXT_LOOSE, at.KNOCK_MARGIN, at.FREE_OUTS, at.FREE_GIN_OUTS, at.BAIT, at.SHOWN_CARDS,
    at.SURE_LAY_OFFS, at.TOP_DANGER, at.TOP_FIT, at.DEAD_CARDS, at.SURE_FIT, at.DEAD_DISCARD,
    at.LAST_CARD_LIVE, at.FRESH_PICKUP, at.THEIR_MELDED, at.THEIR_LOOSE_POINTS, at.LOW_DISCARDS,
}  # fmt: skip


class Weights(NamedTuple):
    """Whole numbers, in the layout that `gin.robot.network` describes."""

    belief: Array
    first: Array
    second: Array
    outputs: Array


def to_bytes(weights: Weights) -> bytes:
    belief, *layers = weights
    return (belief + 128).astype(np.uint8).tobytes() + b"".join(
        layer.astype("<i2").tobytes() for layer in layers
    )


def from_bytes(table: bytes) -> Weights:
    numbers = np.frombuffer(table[BELIEF_SIZE:], "<i2").astype(np.int16)
    first, second, outputs = np.split(numbers, np.cumsum([WIDTH * FIRST, FIRST * SECOND]))
    belief = np.frombuffer(table[:BELIEF_SIZE], np.uint8).astype(np.int64) - 128
    return Weights(
        belief, first.reshape(WIDTH, FIRST), second.reshape(FIRST, SECOND), outputs.reshape(SECOND, 3)
    )


def as_floats(weights: Weights) -> Weights:
    """The same whole numbers for the simulator: the belief by question, then floats, a row a second unit."""
    belief, first, second, outputs = weights
    questions = tuple(np.split(belief + 128, [CLUES, 2 * CLUES, 3 * CLUES]))
    return Weights(questions, *(layer.astype(np.float32, order="C") for layer in (first, second.T, outputs)))


def released() -> Weights:
    """The expert of release 1.0 in today's layout. Every clue, input and unit that it lacked weighs nothing.

    Its file is signed bytes with 64 for 1: three questions' clues; for each input a scale in 128ths and a
    row; the second layer's rows and its bias; the outputs, in eighths.
    """
    kept = [place for place in range(WIDTH) if place not in _ADDED_INPUTS]
    units, later = _RELEASED_FIRST, _RELEASED_SECOND
    ends = np.cumsum([3 * _RELEASED_CLUES, len(kept) * (units + 1), (units + 1) * later])
    clues, rows, more_rows, last = np.split(np.fromfile(RELEASED, np.int8).astype(np.int64), ends)
    rows = rows.reshape(len(kept), units + 1)

    weights = from_bytes(bytes(BELIEF_SIZE + 2 * (WIDTH * FIRST + FIRST * SECOND + 3 * SECOND)))
    weights.belief[:] = 0
    weights.belief[: 3 * CLUES].reshape(3, CLUES)[:, :_RELEASED_CLUES] = clues.reshape(3, -1)
    weights.first[kept, :units] = np.round(rows[:, 1:] * rows[:, :1] * ONE / (64 * 128))
    weights.first[at.ALWAYS, :units] += ONE // LEVEL // 2  # So that a level is rounded, not cut.
    weights.first[at.ALWAYS, units] = ONE  # A constant unit stands in for the bias.
    weights.second[: units + 1, :later] = more_rows.reshape(-1, later)
    weights.second[units, :later] += 1
    weights.outputs[:later] = last.reshape(later, 3) * LEVEL
    return weights
