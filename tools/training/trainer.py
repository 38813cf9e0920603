"""Learns the belief and the network from the simulator's games.

The network's merits are fitted to what choices really led to, each measured against the others in the
same position. That improves play as a policy gradient does, and leaves the merits in points. A critic
that sees both hands removes much of the luck; it is thrown away afterwards.

The belief is fitted to those games' hidden hands. Weights are rounded to the board's 16 bits throughout. The
learner is free of most of the rules that overrule the network in gin.robot.choose.
"""

from collections import deque
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from gin.robot import inputs as at
from gin.robot.inputs import WIDTH
from gin.robot.network import BELIEF_SIZE, FIRST, SECOND

from .learning import Array, Net
from .simulator import (
    BEST,
    CHOSEN,
    GO_OUT,
    KNOCK_ROW,
    OF_BEST,
    OF_CHOSEN,
    OF_KNOCK,
    RESULT,
    RIVALS,
    ROWS,
    SECRETS,
    Brain,
    Record,
)
from .tables import LEVEL, ONE, Weights, as_floats, released

BATCH = 4000  # Decisions.
RATE = 0.0015
WARM_UP = 150  # Steps.
TRACE = 0.65  # How far returns follow real play before they trust the critic.
REPLAYS = 2  # Older batches that are learned from again at each step, as playing costs more than learning.
KEPT = 1000  # Batches.
KNOCK_WEIGHT = 0.25
RESULT_WEIGHT = 0.03

# An input is multiplied by scale / 128, so that each spans about 0 to 2.
_INPUTS_BY_SCALE = {
    127: [at.HAS_GIN, at.MAY_KNOCK, at.LEAVES_UPCARD, at.TOOK_UPCARD, at.LAST_TURN, at.ALWAYS, at.SURE_FIT,
        at.DEAD_DISCARD, at.LAST_CARD_LIVE],
    42: [at.LOOSE_CARDS, at.LONE_CARDS, at.FEW_TURNS, at.THEIR_PICKUPS, at.SHOWN_CARDS, at.DEAD_CARDS,
        at.FRESH_PICKUP, at.LOW_DISCARDS],
    20: [at.LOW_DEADWOOD, at.TOP_LOOSE, at.DISCARD_POINTS, at.SHORT_STOCK, at.THEIR_TURNS, at.KNOCK_LIMIT,
        at.EXPOSED, at.EXPOSED_POINTS, at.LAST_DISCARD_LOW, at.PRIOR_DISCARD_LOW, at.LOWEST_DISCARD_LOW,
        at.GIN_OUTS, at.GIN_CHANCE, at.NEXT_LOOSE, at.SURE_LAY_OFFS],
    10: [at.STOCK_LEFT, at.SPARE_GIN_OUTS, at.STRETCH_OUTS, at.LOOSE_DANGER, at.THEY_KNOCK,
        at.THEY_KNOCK_BOLDLY, at.THEY_WAIT, at.THEY_GO_GIN, at.CLOSE_OUTS, at.FREE_GIN_OUTS, at.BAIT],
    4: [at.GIN_BONUS, at.UNDERCUT_BONUS, at.KNOCK_CHANCE, at.LOW_CHANCE, at.PROSPECTS, at.DRAW_GAIN,
        at.CLOSE_IN_TWO, at.CLOSE_IN_THREE, at.THEIR_MELDED, at.THEIR_LOOSE_POINTS, at.KNOCK_MARGIN],
    2: [at.MY_SCORE, at.THEIR_SCORE, at.NEXT_DANGER, at.TOP_DANGER, at.TOP_FIT],
}  # fmt: skip
SCALES = np.full(WIDTH, 6)
for _scale, _inputs in _INPUTS_BY_SCALE.items():
    SCALES[_inputs] = _scale


class Batch(NamedTuple):
    """What the robot learns from: a `Record`'s rows and decisions, and what each decision led to."""

    inputs: Array
    output: Array
    odds: Array
    decisions: Array
    worth: Array  # Of the choice that was made.
    baseline: Array  # The critic's value of the best choice.
    knock_worth: Array


def scaled(inputs: Array) -> Array:
    return inputs * (SCALES / 128).astype(np.float32)


def new_record(room: int) -> Record:
    rows = 8 * room
    return Record(
        used=np.zeros(2, np.int64),
        inputs=np.zeros((rows, WIDTH), np.int16),
        output=np.zeros(rows, np.int64),
        odds=np.zeros(rows, np.float32),
        decisions=np.zeros((room, 6), np.int64),
        secrets=np.zeros((room, 2, SECRETS), np.float32),
        exact=np.zeros((room, 3), np.float32),
        reward=np.zeros(room, np.float32),
        belief_slope=np.zeros(BELIEF_SIZE),
        results=np.zeros((RIVALS, 2, 101)),
        games=np.zeros((RIVALS, 2)),
    )


def chances_of_winning(results: Array) -> Array:
    """[rival, my need, their need], were every hand to end as the recent ones did."""
    odds = results[:, :, 1:] + 0.2 * (np.arange(100) < 50)
    odds /= odds.sum((1, 2), keepdims=True)
    # Needs are offset by 100, so that any that is met reads as a finished game.
    chances = np.zeros((RIVALS, 201, 201))
    chances[:, :101] = 1
    won, lost = odds[:, 1, ::-1], odds[:, 0, ::-1]
    for mine in range(101, 201):
        by_winning = np.einsum("rp,rpt->rt", won, chances[:, mine - 100 : mine])
        row = chances[:, mine]
        for theirs in range(101, 201):
            row[:, theirs] = by_winning[:, theirs] + (lost * row[:, theirs - 100 : theirs]).sum(1)
    return chances[:, 100:, 100:].copy()


def robot_from(weights: Weights, random: np.random.Generator) -> Net:
    """A network that plays as these weights do. Units that they leave unused start at random, but unheard."""
    robot = Net((WIDTH, FIRST, SECOND, 3), random)
    robot.grains = [128 / ONE / SCALES[:, None], LEVEL / ONE, 1 / ONE]
    robot.levels = LEVEL
    for layer, grain, given in zip(robot.weights, robot.grains, weights[1:]):
        used = given.any(0)
        layer[:, used] = (given * grain)[:, used]
    return robot


class Trainer:
    """Goes on from the weights `start`. The expert of release 1.0 stays in the field."""

    def __init__(self, simulator: SimpleNamespace, seed: int, start: Weights) -> None:
        self.simulator = simulator
        self.random = np.random.default_rng(seed)
        self.released = released()
        self.robot = robot_from(start, self.random)
        self.critic = Net((SECRETS + WIDTH, 128, 48, 1), self.random)
        self.belief, self.belief_noise = start.belief.astype(float), np.zeros(BELIEF_SIZE)
        self.record = new_record(BATCH + 2000)
        self.chances = chances_of_winning(self.record.results)
        self.batches: deque[Batch] = deque(maxlen=KEPT)
        self.steps = 0

    def weights(self) -> Weights:
        layers = (np.round(each / grain) for each, grain in zip(self.robot.weights, self.robot.grains))
        return Weights(np.round(self.belief).astype(np.int64), *(layer.astype(np.int16) for layer in layers))

    def step(self, progress: float) -> None:
        """Plays one batch and learns from it. `progress` runs from 0 to 1 over the training."""
        record = self.record
        self.steps += 1
        if self.steps % 200 == 0:
            self.chances = chances_of_winning(record.results)
            record.results[:] *= 0.5
        record.used[:] = record.belief_slope[:] = 0
        brain = Brain(as_floats(self.weights()), as_floats(self.released), self.chances, 1.1 - 0.4 * progress)
        self.simulator.play_games(brain, record, int(self.random.integers(2**31)), BATCH)

        pace = min(self.steps / 20, 1) * (1 - progress)
        self.belief_noise += 0.02 * (record.belief_slope**2 - self.belief_noise)
        # The belief should settle early, as the network's inputs come from it.
        stride = 0.2 * pace**3 * (1 + 1500 / (self.steps + 150))
        self.belief -= stride * record.belief_slope / (np.sqrt(self.belief_noise) + 0.3)
        np.clip(self.belief, -127, 127, out=self.belief)

        rows, count = record.used
        decisions = record.decisions[:count]
        worth, baseline = self._criticise(record.inputs[:rows], decisions, 0.004 * (pace + 0.05))
        # The robot waits for the critic, which starts from nothing.
        rate = RATE * pace**1.5 * min(self.steps / WARM_UP, 1) ** 2
        parts = record.inputs[:rows], record.output[:rows], record.odds[:rows], decisions
        batch = Batch(*(part.copy() for part in (*parts, worth, baseline, record.exact[:count, OF_KNOCK])))
        self._improve(batch, rate)
        if self.steps >= WARM_UP:
            self.batches.append(batch)
            for older in self.random.integers(len(self.batches), size=min(REPLAYS, len(self.batches) // 30)):
                self._improve(self.batches[older], rate)

    def _criticise(self, inputs: Array, decisions: Array, rate: float) -> tuple[Array, Array]:
        """Teaches the critic. Returns what each choice led to, and the critic's value of the best one."""
        record, count = self.record, len(decisions)
        chosen, best = decisions[:, CHOSEN], decisions[:, BEST]
        knocked, strayed = record.output[chosen] == GO_OUT, np.flatnonzero(chosen != best)
        secrets = record.secrets[:count]
        guess, trail = self.critic.forward(np.hstack([secrets[:, OF_CHOSEN], scaled(inputs[chosen])]))
        of_chosen = np.where(knocked, record.exact[:count, OF_CHOSEN], guess[:, 0])
        other, _ = self.critic.forward(np.hstack([secrets[strayed, OF_BEST], scaled(inputs[best[strayed]])]))
        of_best = of_chosen.copy()
        of_best[strayed] = np.where(record.output[best[strayed]], record.exact[strayed, OF_BEST], other[:, 0])
        worth = np.where(knocked, of_chosen, self.simulator.returns(record, of_chosen, of_best, TRACE))
        self.critic.learn(trail, (of_chosen - worth)[:, None], rate)
        return worth, of_best

    def _improve(self, batch: Batch, rate: float) -> None:
        inputs, output, odds, decisions, worth, baseline, knock_worth = batch
        rows, chosen, best = np.arange(len(inputs)), decisions[:, CHOSEN], decisions[:, BEST]
        outputs, trail = self.robot.forward(scaled(inputs))
        merits = outputs[rows, output]

        # The chosen row moves against the mean of its rivals, so an error in the baseline cancels out.
        miss = merits[chosen] - merits[best] - (worth - baseline)
        pull = -odds * np.repeat(miss, decisions[:, ROWS])
        pull[chosen] += miss

        # A knock's result is known without making it, so it is learned from whenever play went on.
        declined = np.flatnonzero((decisions[:, KNOCK_ROW] >= 0) & (output[chosen] != GO_OUT))
        knock, played = decisions[declined, KNOCK_ROW], chosen[declined]
        miss = KNOCK_WEIGHT * (merits[knock] - merits[played] - (knock_worth[declined] - worth[declined]))
        pull[knock] += miss
        pull[played] -= miss

        errors = np.zeros_like(outputs)
        errors[rows, output] = pull
        errors[best, RESULT] = RESULT_WEIGHT * (outputs[best, RESULT] - baseline)
        self.robot.learn(trail, errors, rate)
