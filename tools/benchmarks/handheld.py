"""Measures response times, start-up and heap on real firmware in an emulated Pico: docs/performance.md."""

import argparse
import random
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from sim.models import KEYS

from .. import tour
from ..emulator import EmulatorError
from .handheld_bench import BUTTONS, WHOLE_HEAP_KB, Bench, Times, progress

PYBADGE_KB = 145
SMALL_KB = 120
# What is timed, its words and its target.
FIGURES = (
    ("cursor", "A press to the last pixel of a cursor move", 16),
    ("words", "The same to the words that follow the cursor", 0),
    ("return", "From a menu back to the table", 150),
    ("screen", "Any change of screen", 300),
    ("card", "A frame of a moving card", 25),
    ("hand", "Any other frame", 0),
    ("hint", "A press to a whole hint", 400),
)


def speed(bench: Bench, kilobytes: int) -> None:
    times: Times = defaultdict(list)
    for route in tour.EVERY_SCREEN:
        for kind, more in bench.follow(route, kilobytes).times.items():
            times[kind] += more
    for kind, words, target in FIGURES:
        show(words, times[kind], target)


def show(what: str, times: list[tuple[float, str]], target: int) -> None:
    worst = sorted(times, reverse=True)
    over = [entry for entry in worst if entry[0] > target > 0]
    print(
        f"{what}: median {median(ms for ms, _ in times):.0f} ms, worst {worst[0][0]:.0f} ms ({worst[0][1]});",
        end=" ",
    )
    print(f"{len(over)} of {len(times)} over {target}" if target else f"{len(times)} timed")
    for where, ms in {where: ms for ms, where in reversed(over)}.items():
        print(f"    {ms:.0f} ms: {where}")


def follow(bench: Bench, kilobytes: int, routes: tuple[Callable[..., None], ...] = tour.EVERY_SCREEN) -> None:
    for route in routes:
        presses = bench.replay(route, kilobytes)
        print(f"{route.__name__}: {presses} presses, each screen equal to the simulator's", flush=True)


def start_up(bench: Bench, kilobytes: int) -> None:
    """With the real code.py. The second start has a hand in play."""
    flash = bench.scratch / "flash.bin"
    for name in ("the first screen", "a resumed table"):
        with bench.board(bench.plain, kilobytes, flash) as pico:
            while not (pico.code_started and pico.screen().getbbox()):
                pico.wait(20)
            started, first = pico.code_started, pico.settle(30)
            pico.wait(3000)
            last = pico.settle()
            assert first and last
            print(f"Start of code.py to a picture: {first.last - started:.0f} ms (at most 500);", end=" ")
            print(f"to {name}: {last.last - started:.0f} ms (at most 1200)")
            for _ in range(13):
                pico.press("a")
                pico.settle(1000)


def least_heap(bench: Bench, kilobytes: int) -> None:
    """Comes down from a heap in which it runs. Fragments make the edge ragged, so halving would mislead."""
    try:
        while True:
            for route in tour.EVERY_SCREEN:
                bench.replay(route, kilobytes)
            print(f"Every screen runs in {kilobytes} KB", flush=True)
            kilobytes -= 2
    except EmulatorError as error:
        print(f"In {kilobytes} KB: {error}")


def growth(bench: Bench, kilobytes: int) -> None:
    free = [
        report.free for report in bench.follow(tour.short_games, kilobytes).waits if report.screen == "finale"
    ]
    print(f"Free heap after each game: {free}")
    print(f"Growth from the second game to the twentieth: {free[1] - free[19]} bytes")


def monkey(bench: Bench, kilobytes: int, presses: int, seed: int) -> None:
    """Presses at random, a few tenths of a second apart, whether or not the game is ready."""
    rng = random.Random(seed)
    habit = [{"a": 14, "b": 2, "menu": 0.3, "hint": 1}.get(key, 3) for key in KEYS]
    with bench.board(bench.plain, kilobytes) as pico:
        pico.wait(5000)
        for count in range(presses):
            progress("monkey", count + 1, presses)
            (key,) = rng.choices(KEYS, habit)
            pico.press(BUTTONS.get(key, key), 20)
            pico.wait(rng.choice((30, 200, 200, 400)))
            if "Traceback" in pico.console:
                pico.wait(500)
                raise EmulatorError(f"press {count + 1}: {pico.console[pico.console.index('Traceback') :]}")
    print(f"{presses} random presses in {kilobytes} KB, with the real code.py and no traceback")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.handheld", description=__doc__)
    parser.add_argument(
        "firmware", type=Path, nargs="+", help="CircuitPython 9 or 10 UF2s for a 2 MB RP2040 board"
    )
    parts = ("speed", "start-up", "heap", "tour", "game", "growth", "least-heap", "monkey")
    parser.add_argument(
        "--only", nargs="+", choices=parts, default=parts[:3], help="default: the first three"
    )
    parser.add_argument("--presses", type=int, default=3000, help="of the monkey")
    parser.add_argument("--seed", type=int, default=1, help="of the monkey")
    parser.add_argument("--heap", type=int, help="in KB, in place of each part's own")
    parser.add_argument(
        "--relay", action="store_true", help="paint through displayio, as on an unknown display"
    )
    arguments = parser.parse_args()
    measures: dict[str, tuple[Callable[[Bench, int], None], int]] = {
        "speed": (speed, PYBADGE_KB),
        "start-up": (start_up, PYBADGE_KB),
        "heap": (follow, SMALL_KB),
        "tour": (follow, WHOLE_HEAP_KB),
        "game": (partial(follow, routes=(tour.whole_game,)), PYBADGE_KB),
        "growth": (growth, SMALL_KB),
        "least-heap": (least_heap, SMALL_KB),
        "monkey": (partial(monkey, presses=arguments.presses, seed=arguments.seed), SMALL_KB),
    }
    for firmware in arguments.firmware:
        print(f"== {firmware.name}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            try:
                bench = Bench(firmware, Path(scratch), arguments.relay)
                for part in arguments.only:
                    measure, kilobytes = measures[part]
                    measure(bench, arguments.heap or kilobytes)
            except EmulatorError as error:
                sys.exit(str(error))


if __name__ == "__main__":
    main()
