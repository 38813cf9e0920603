"""Measures response times, start-up and room on real firmware, on emulated boards: docs/performance.md."""

import argparse
import random
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from handheld import KEYS

from ..autoplay import walks
from ..autoplay.recording import recorded
from ..autoplay.sitting import largest_save, sitting
from ..emulator import EmulatorError
from .handheld_bench import Bench, Times, check_console, progress, replay

SPARE_KB = 6  # What `room` takes away.
# What is timed, its words, and the most that it should take a PyBadge.
FIGURES = (
    ("turn", "A throw to the next turn, against the expert, without animation", 400),
    ("hint", "A press to a whole hint", 400),
    ("return", "From the pause menu back to the table", 150),
    ("table", "Of that, painting the whole table", 110),
    ("screen", "Any change of screen", 500),
    ("cursor", "A press to the last pixel of a cursor move", 16),
    ("words", "The same to the words that follow the cursor", 0),
    ("card", "A frame of a moving card", 0),
    ("frame", "Any other frame", 0),
)


def speed(bench: Bench, less: int = 0) -> None:
    times: Times = defaultdict(list)
    for walk in (*walks.EVERY_SCREEN, walks.quick_game):
        for kind, more in bench.time(walk, less).times.items():
            times[kind] += more
    for kind, words, most in FIGURES:
        show(words, times[kind], most)


def show(what: str, times: list[tuple[float, str]], most: int) -> None:
    worst = sorted(times, reverse=True)
    over = [entry for entry in worst if entry[0] > most > 0]
    print(f"{what}: median {median(ms for ms, _ in times):.0f} ms,", end=" ")
    print(f"nine in ten within {worst[len(worst) // 10][0]:.0f} ms,", end=" ")
    print(f"worst {worst[0][0]:.0f} ms ({worst[0][1]});", end=" ")
    print(f"{len(over)} of {len(times)} over {most}" if most else f"{len(times)} timed")
    for where, ms in {where: ms for ms, where in reversed(over)}.items():
        print(f"    {ms:.0f} ms: {where}")


def start_up(bench: Bench, less: int = 0) -> None:
    """With the real code.py, on a new board and with a game in play."""
    flash = bench.scratch / "flash.bin"
    for name, save in (
        ("the first screen", b""),
        ("a resumed table", b""),
        ("that of the largest save", largest_save()),
    ):
        with bench.board(bench.plain, less, save, flash) as board:
            while not board.code_started:
                board.wait(5)
            while board.screen().getpixel((80, 0)) == (0, 0, 0):
                board.wait(5)
            started, first = board.code_started, board.settle(30)
            last = board.settle(2000)
            assert first and last
            print(f"The start of code.py to a picture: {first.last - started:.0f} ms;", end=" ")
            print(f"to {name}: {last.last - started:.0f} ms", flush=True)
            for key in "a a a a a a".split():
                board.press(key)
                board.settle(1000)
            check_console(board, name)


def game(bench: Bench, less: int = 0) -> None:
    presses = recorded(walks.whole_game, bench.kind.NAME)
    with bench.board(bench.plain, less) as board:
        replay(board, "game", presses)
    print(f"A whole game to 100: {len(presses)} presses, each screen equal to the simulator's")


def room(bench: Bench, less: int = SPARE_KB, presses: int = 2000, seed: int = 1) -> None:
    """The random presses come a few tenths of a second apart, whether or not the game is ready."""
    planned, rng = recorded(sitting, bench.kind.NAME, largest_save()), random.Random(seed)
    habit = [{"a": 14, "b": 2, "menu": 0.3, "hint": 1}.get(key, 3) for key in KEYS]
    with bench.board(bench.plain, less, largest_save()) as board:
        replay(board, "every walk", planned)
        print(
            f"Every walk from the largest save, with {less} KB taken away: {len(planned)} presses",
            flush=True,
        )
        for count in range(1, presses + 1):
            progress("at random", count, presses)
            board.press(rng.choices(KEYS, habit)[0], 20)
            board.wait(rng.choice((30, 200, 200, 400)))
            check_console(board, f"random press {count}")
        board.type("\x03")  # A console that had stopped would have shown no error either.
        board.until("KeyboardInterrupt")
    print(f"Then {presses} random presses in the same sitting, and no error of any kind")


def growth(bench: Bench, less: int = 0) -> None:
    waits = bench.time(walks.short_games, less).waits
    free = [report.figure for report in waits if report.screen == "finale"]
    print(f"Free heap after each of twenty games: {free}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.handheld", description=__doc__)
    parser.add_argument(
        "firmware", type=Path, nargs="+", help="CircuitPython UF2s, each for a PyBadge or a 2 MB RP2040 board"
    )
    parts = ("start-up", "speed", "game", "room", "growth")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts[:4], help="default: the first four")
    parser.add_argument(
        "--less", type=int, help=f"KB of heap to take away (default: {SPARE_KB} for room, else 0)"
    )
    parser.add_argument("--presses", type=int, default=2000, help="how many of room's are random")
    parser.add_argument("--seed", type=int, default=1, help="of those")
    parser.add_argument(
        "--relay", action="store_true", help="paint through displayio, as on an unknown display"
    )
    parser.add_argument("--debug", action="store_true", help="install as `install --debug` does")
    arguments = parser.parse_args()
    measures: dict[str, Callable[..., None]] = {
        "start-up": start_up,
        "speed": speed,
        "game": game,
        "room": partial(room, presses=arguments.presses, seed=arguments.seed),
        "growth": growth,
    }
    less = () if arguments.less is None else (arguments.less,)
    for firmware in arguments.firmware:
        print(f"== {firmware.name}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            try:
                bench = Bench(firmware, Path(scratch), arguments.relay, arguments.debug)
                for part in arguments.only:
                    measures[part](bench, *less)
            except EmulatorError as error:
                sys.exit(str(error))


if __name__ == "__main__":
    main()
