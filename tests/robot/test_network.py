"""The network gives the same numbers with `ulab` as without. NumPy, which `ulab` copies, stands in for it."""

import random
from array import array

import pytest

from gin.engine.hand import Hand
from gin.engine.rules import Rules
from gin.robot import network
from gin.robot.choose import weigh
from gin.robot.inputs import WIDTH
from tools.benchmarks.tournament import move_of
from tools.thinking import finish

np = pytest.importorskip("numpy")

from tools.training.tables import from_bytes  # noqa: E402


@pytest.fixture(scope="module")
def real_inputs():
    """Of good play and of bad, at the ends of every range of rules, scores and habits."""
    lots, found = random.Random(1), []
    for number in range(56):
        rules = Rules()
        rules.knock_limit, rules.gin_bonus, rules.undercut_bonus = (
            lots.choice((0, 10, 99)) for _ in range(3)
        )
        hand = Hand(number, rules, (lots.choice((0, 99)), lots.choice((0, 99))))
        style = bytes(lots.choice((0, 0, 255)) for _ in range(4))
        while not hand.over:
            stray = lots.choice([move for move in range(132) if not hand.view.refusal(move)])
            if lots.random() < 0.4:
                found += [choice.inputs for choice in finish(weigh(hand.view, style, stray))]
            hand.play(stray if number % 4 == 0 else move_of("casual", hand.view, style))
    return found


def test_both_ways_of_adding_agree_even_when_a_sum_wraps(real_inputs, monkeypatch):
    lots = random.Random(2)
    wild = [array("h", [lots.randrange(500) for _ in range(WIDTH)]) for _ in range(20)]

    def merits():
        with network.Network() as net:
            return [finish(net.judge(inputs)) for inputs in real_inputs[:300] + wild]

    plain = merits()
    monkeypatch.setattr(network, "numpy", np)
    assert merits() == plain and len(set(plain)) > 200


def test_no_real_sum_comes_near_wrapping(real_inputs):
    with open(network.WEIGHTS, "rb") as file:
        weights = from_bytes(file.read())
    first = np.array(real_inputs, np.int64) @ weights.first
    second = (np.maximum(first, 0) >> 6) @ weights.second
    assert len(first) > 2000
    assert max(abs(first).max(), abs(second).max()) < 0.85 * 2**15
