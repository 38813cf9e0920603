"""What the expert would gain by judging every discard: python -m tools.training.breadth

The compiled simulator plays each game to 100 twice, on the same cards. Every interval is 95%.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

import numpy as np

from gin.robot.choose import DISCARDS, DISCARDS_IF_TAKEN, MARGIN
from gin.robot.network import WEIGHTS

from .compiling import compiled
from .hands import Stakes
from .learning import Array
from .simulator import JUDGED, RIVALS, Brain, Breadth, Record, new_table, play_hand
from .sparring import PARTNERS, Temper
from .tables import as_floats, from_bytes
from .trainer import chances_of_winning, new_record

ON_A_BOARD = Breadth(DISCARDS, DISCARDS_IF_TAKEN, MARGIN)
EVERY_DISCARD = Breadth(11, 11, 9999)


def play_match(brain: Brain, record: Record, way: int, temper: Temper, seeds: Array) -> tuple[Array, float]:
    """(for each seed, 1 if the expert won that game; the hands that its network judged in a turn)."""
    wins, judged, turns = np.zeros(len(seeds)), 0, 0
    for game in range(len(seeds)):
        table = new_table(way, temper, 0.0, Stakes(10, 25, 25, 0), np.full(2, 100))
        first, seed = game % 2, seeds[game]
        while table.needs.min() > 0:
            # Each hand has a seed of its own, so that a different move changes no later deal.
            np.random.seed(seed)
            seed = np.random.randint(1 << 31)
            np.random.shuffle(table.deck)
            winner, score = play_hand(brain, record, table, first)
            judged, turns = judged + table.state[JUDGED], turns + table.turns[0]
            if winner >= 0:
                table.needs[winner] -= score
                first = 1 - winner
        wins[game] = table.needs[0] <= 0
    return wins, judged / turns


def match(breadth: Breadth, partner: str, seeds: Array, jit: bool = True) -> tuple[Array, float]:
    weights = as_floats(from_bytes(Path(WEIGHTS).read_bytes()))
    brain = Brain(weights, weights, chances_of_winning(np.zeros((RIVALS, 2, 101))), 0.0, breadth)
    play = compiled(sys.modules[__name__], jit).play_match
    wins, judged = play(brain, new_record(200), *PARTNERS[partner], seeds)
    return wins, judged


def percent(games: Array, form: str) -> str:
    return f"{100 * games.mean():{form}} +/- {196 * games.std(ddof=1) / len(games) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.breadth", description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="against each partner (default 4000)")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 2 or args.seed < 0:
        parser.error("--games must be at least 2, and --seed at least 0")
    shuffler, gains = np.random.default_rng(args.seed), []
    for partner in PARTNERS:
        seeds = shuffler.integers(1 << 31, size=args.games)
        (usual, few), (wider, many) = (match(each, partner, seeds) for each in (ON_A_BOARD, EVERY_DISCARD))
        gains.append(wider - usual)
        print(f"{partner}: won {percent(usual, '.2f')}%, judging {few:.2f} hands a turn;", end=" ")
        print(f"judging {many:.2f} gains {percent(gains[-1], '+.2f')}", flush=True)
    print(f"Against them all, it gains {percent(np.concatenate(gains), '+.2f')}")


if __name__ == "__main__":
    main()
