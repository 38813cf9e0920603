"""The robot's time and heap on an emulated board: python -m tools.benchmarks.robot_cost FIRMWARE.uf2

Games are played here first. The board then replays them, thinking afresh at each of the robot's moves.
"""

import argparse
import random
import sys
import tempfile
from itertools import count, product
from pathlib import Path
from statistics import mean
from unittest import mock

from gin.engine import melds
from gin.engine.cards import held_of
from gin.engine.moves import PASS
from gin.engine.rules import Rules
from gin.robot.levels import EXPERT, LEVELS, ROBOT_NAMES

from ..emulator import EmulatorError
from ..emulator.boards import board_for
from ..installer.bundle import bundle
from ..installer.install import install
from ..training.sparring import PARTNERS
from .tournament import play_game

OTHERS = (*LEVELS, *PARTNERS)


def played_hands(level: int, turns: int, seed: int) -> list[list[int]]:
    """Whole games against each other player in turn, as rows for the board, until there are enough turns."""
    rows = []
    for game in count():
        players = ROBOT_NAMES[level], OTHERS[-1 - game % len(OTHERS)]
        for hand, first, styles in play_game(players, Rules(), f"cost {seed} {game}", game % 2, [0, 0]):
            view = hand.views[0]
            rows.append([level, first, hand.number, *view.scores, *styles[0], *view.moves])
            turns -= view.turns // 2
        if turns <= 0:
            break
    return rows


def densest_hands(wanted: int) -> list[list[int]]:
    """The ten-card hands within five neighbouring ranks that make the solver search the most."""
    costs = []
    with mock.patch.object(melds, "deadwood", wraps=melds.deadwood) as solver:
        for masks in product(range(32), repeat=4):
            if list(masks) == sorted(masks) and sum(mask.bit_count() for mask in masks) == 10:
                solver.reset_mock()
                melds.deadwood(*masks)
                costs.append((solver.call_count, list(masks)))
    return [masks for _, masks in sorted(costs)[-wanted:]]


def make_drive(drive: Path, board: str, turns: int, seed: int) -> None:
    probe = Path(__file__).with_name("robot_cost_board.py").read_text("utf-8")
    install(drive, bundle(program=probe), board)
    shuffler = random.Random(seed)
    hands = played_hands(EXPERT, turns, seed)
    hands += [row for level in range(EXPERT) for row in played_hands(level, 1, seed)]
    for level in range(len(LEVELS), len(ROBOT_NAMES)):
        hands += played_hands(level, turns // 4, seed)
    for name, rows in (
        ("random", [held_of(shuffler.sample(range(52), 10)) for _ in range(500)]),
        ("dense", densest_hands(20)),
        ("hands", hands),
    ):
        (drive / f"{name}.txt").write_text("".join(" ".join(map(str, row)) + "\n" for row in rows))


def report(console: str) -> bool:
    """Prints the figures. False if the board chose another move than this computer."""
    lines = [line.split() for line in console.splitlines()]

    def figures(label: str) -> list[list[int]]:
        return [[int(word) for word in line[1:]] for line in lines if line[:1] == [label]]

    print(f"held while thinking: at most {max(figures('thinking'))[0]:,} bytes")
    print(f"deadwood: {mean(row[0] for row in figures('random')) / 1000:.3f} ms a random hand,", end=" ")
    print(f"{max(figures('dense'))[0] / 1000:.2f} ms the worst")
    for level, name in enumerate(LEVELS + ROBOT_NAMES[len(LEVELS) :]):
        report_turns(name, [row for row in figures("move") if row[0] == level])
    hints = [spent / 1000 for (spent,) in figures("hint")]
    print(f"hints: {len(hints)}, {mean(hints):.0f} ms on average, {max(hints):.0f} ms at worst")
    agreed = [move == chosen for _, move, chosen, *_ in figures("move")]
    print(f"the same move as on this computer: {sum(agreed)} of {len(agreed)}")
    return all(agreed)


def report_turns(name: str, moves: list[list[int]]) -> None:
    turns, spent, stretch, yields = [], 0, 0, 0
    for _, move, _, total, longest, pauses in moves:
        spent, stretch, yields = spent + total, max(stretch, longest), yields + pauses
        if move < PASS:  # A turn ends with its discard, and includes any pass before it.
            turns.append(spent / 1000)
            spent = 0
    print(
        f"{name}: {len(turns)} turns, {mean(turns):.0f} ms on average, {max(turns):.0f} ms at worst;", end=" "
    )
    print(f"{yields / len(turns):.0f} yields a turn, at most {stretch / 1000:.0f} ms apart")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.robot_cost", description=__doc__)
    parser.add_argument(
        "firmware", type=Path, help="a CircuitPython UF2 file for a PyBadge or an RP2040 board"
    )
    parser.add_argument(
        "--turns", type=int, default=300, help="the expert's; each rival has a quarter as many"
    )
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as scratch:
            kind, drive = board_for(args.firmware), Path(scratch)
            make_drive(drive, kind.NAME, args.turns, args.seed)
            with kind(args.firmware, drive) as board:
                print("Replaying the games on the board...", file=sys.stderr)
                board.until("Code done running", 400_000 + 2000 * args.turns)
    except EmulatorError as fault:
        sys.exit(str(fault))
    if "finished" not in board.console:
        sys.exit("the board stopped early:\n" + board.console[-600:])
    sys.exit(0 if report(board.console) else 1)


if __name__ == "__main__":
    main()
