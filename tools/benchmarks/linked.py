"""Plays a linked game on two emulated boards that are wired together: docs/performance.md."""

import argparse
import re
import sys
import tempfile
from binascii import a2b_base64
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from .linked_rehearsal import SILENCE_SECONDS, Step, rehearse

# isort: split
from gin.link.standing import Standing
from gin.save.reading import read_profile
from handheld import KEYS

from ..autoplay.sitting import largest_save
from ..emulator import EmulatorError
from ..emulator.ballast import with_ballast
from ..emulator.board import Board
from ..emulator.pair import STEP_MS, Pair
from .handheld import show
from .handheld_bench import Bench, check_console, differ, progress

_NOISE = 0.01  # Of the bytes, which spoils about half of the lines.
_PRESS_MS, _REST_MS = 100, 30  # A shorter press can fall wholly within an erase of the flash.
_PATIENCE_MS = 20_000
# It goes before the installed code.py, and takes the place of `gc` for the game.
_HEAP_PROBE = """\
import gc as real, sys
class gc:
    least, mem_free = 1 << 20, real.mem_free
    def collect():
        real.collect()
        if (free := real.mem_free()) < gc.least:
            gc.least = free
            print("free", free, ";")
sys.modules["gc"] = gc
"""


class Outcome(NamedTuple):
    presses: int
    hands: int
    scores: list[int]
    answers: list[list[tuple[float, str]]]  # For each board, the times from the other's moves to its pixels.
    least_free: list[int]


class _Side:
    """A board with a flash that lasts."""

    def __init__(self, firmware: Path, scratch: Path, seed: int, less: int, save: bytes) -> None:
        scratch.mkdir()
        self.bench, self.flash, self._seed = Bench(firmware, scratch), scratch / "flash.bin", seed
        drive = with_ballast(self.bench.plain, scratch / "drive", self.bench.kind, less)
        (drive / "code.py").write_text(_HEAP_PROBE + (drive / "code.py").read_text("utf-8"), "utf-8")
        self.least_free = sys.maxsize
        self._power = ExitStack()
        self.board = self._power.enter_context(self.bench.kind(firmware, drive, self.flash, save, seed))

    def restart(self) -> Board:
        self.switch_off()
        self._seed += 2
        board = self.bench.kind(self.bench.firmware, flash=self.flash, seed=self._seed)
        self.board = self._power.enter_context(board)
        return board

    def switch_off(self) -> None:
        self.least_free = min([self.least_free, *map(int, re.findall(r"free (\d+) ;", self.board.console))])
        self._power.close()


class _Trial:
    def __init__(self, sides: list[_Side], pair: Pair) -> None:
        self._sides, self._pair = sides, pair
        self.answers: list[list[tuple[float, str]]] = [[], []]

    def take(self, steps: list[Step], name: str) -> None:
        for count, step in enumerate(steps, 1):
            progress(name, count, len(steps))
            where = f"{name}, step {count}: {step.action} on board {step.side + 1}"
            self.act(step, where)
            self.expect(step, where)

    def act(self, step: Step, where: str) -> None:
        pair, action = self._pair, step.action
        if action in ("noise", "quiet"):
            pair.noise = _NOISE * (action == "noise")
        elif action in ("pull", "plug"):
            pair.plugged = action == "plug"
            pair.wait(1000 * (1 if pair.plugged else SILENCE_SECONDS))
        elif action == "restart":
            pair.replace(step.side, self._sides[step.side].restart())
            pair.wait(1000 * SILENCE_SECONDS)
        elif action != "wait":
            self._press(step, where)

    def expect(self, step: Step, where: str) -> None:
        """Runs until both screens are the simulator's."""
        limit = self._pair.now + _PATIENCE_MS
        for side, picture in enumerate(step.pictures):
            board, seen = self._pair.boards[side], -1.0
            while True:
                self._await(partial(self._is_still, side, 30), limit)
                check_console(board, f"{where}, on board {side + 1}")
                if not differ(board.screen(), picture):
                    break
                seen = board.painted_at
                if not self._await(lambda: board.painted_at != seen, limit):  # noqa: B023
                    raise EmulatorError(f"{where}: {_differs(board, side, step)}")

    def _press(self, step: Step, where: str) -> None:
        pair, other = self._pair, 1 - step.side
        limit = pair.now + _PATIENCE_MS
        # A press would cut an animation short, and a quick A would count as a slip.
        still = 300 if step.action == "a" or step.is_move else 60
        self._await(lambda: self._is_still(step.side, still) and self._is_still(other, still), limit)
        pressed = pair.now
        pair.press(step.side, step.action, _PRESS_MS)
        if step.is_move and pair.plugged and not pair.noise:
            self._await(lambda: pair.painted_at(other) > pressed, limit)
            self.answers[other].append((pair.now - pressed, where))
        pair.wait(max(0, pressed + _PRESS_MS + _REST_MS - pair.now))

    def _is_still(self, side: int, ms: int) -> bool:
        return self._pair.now - self._pair.painted_at(side) >= ms

    def _await(self, done: Callable[[], bool], limit: float) -> bool:
        while not done() and self._pair.now < limit:
            self._pair.wait(STEP_MS)
        return self._pair.now < limit


def play(firmwares: list[Path], scratch: Path, target: int, less: int = 0, save: bytes = b"") -> Outcome:
    """Raises EmulatorError at a traceback, or where a screen or a saved sheet is not the simulator's."""
    with ExitStack() as undo:
        sides = []
        for seed, firmware in enumerate(firmwares, 1):
            sides.append(_Side(firmware, scratch / str(seed), seed, less, save))
            undo.callback(sides[-1].switch_off)
            sides[-1].board.wait(8000)  # The firmware's start, and the game's from the largest save.
        pair = undo.enter_context(Pair(sides[0].board, sides[1].board))
        trial, names = _Trial(sides, pair), tuple(side.bench.kind.NAME for side in sides)
        # The cards come from the boards' own random shares, so the game can be rehearsed only once they show.
        rehearsal = rehearse(names, save, target, (b"1" * 16, b"2" * 16))
        trial.take(rehearsal.meeting, "meeting")
        for step in rehearsal.dealing:
            trial.act(step, "the deal")
            pair.wait(1000 * SILENCE_SECONDS)
        rehearsal = rehearse(names, save, target, tuple(map(_share_in, pair.sent)))
        trial.expect(rehearsal.dealing[-1], "the deal")
        trial.take(rehearsal.game, "game")
    for number, side in enumerate(sides, 1):
        game = read_profile(side.bench.journal_in(side.flash)).game
        if not (game and game.over and game.match.sheet.lines == rehearsal.sheet):
            raise EmulatorError(f"board {number} has not saved the simulator's sheet")
    assert game
    presses = sum(step.action in KEYS for step in rehearsal.meeting + rehearsal.dealing + rehearsal.game)
    sheet = game.match.sheet
    return Outcome(presses, len(sheet), sheet.totals(), trial.answers, [side.least_free for side in sides])


def _share_in(sent: bytes) -> bytes:
    """That of the last whole line."""
    share: bytes = Standing(a2b_base64(sent.rpartition(b"\n\n")[0].rpartition(b"\n")[2])[:-4]).share
    return share


def _differs(board: Board, side: int, step: Step) -> str:
    shown, folder = board.screen(), Path(tempfile.mkdtemp(prefix="pocket-gin-"))
    shown.save(folder / "board.png")
    Image.frombytes("RGB", shown.size, step.pictures[side]).save(folder / "simulator.png")
    return f"board {side + 1} does not show the simulator's {step.screens[side]}; both are in {folder}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.linked", description=__doc__)
    parser.add_argument(
        "firmware", type=Path, nargs=2, help="CircuitPython UF2s, each for a PyBadge or a 2 MB RP2040 board"
    )
    parser.add_argument("--target", type=int, default=100, help="the score that wins; 0 for one hand")
    parser.add_argument("--less", type=int, default=0, help="KB of heap to take away from each")
    parser.add_argument("--largest", action="store_true", help="start both from the largest save")
    arguments = parser.parse_args()
    save = largest_save() if arguments.largest else b""
    with tempfile.TemporaryDirectory() as scratch:
        try:
            outcome = play(arguments.firmware, Path(scratch), arguments.target, arguments.less, save)
        except EmulatorError as error:
            sys.exit(str(error))
    print(f"{outcome.hands} hands in {outcome.presses} presses, with each screen equal to the simulator's.")
    print("Both have saved the same sheet, which ends {} to {}.".format(*outcome.scores))
    for firmware, answers, free in zip(arguments.firmware, outcome.answers, outcome.least_free):
        print(f"== {firmware.name}")
        show("A move's press on the other board to a pixel on this one", answers, 0)
        print(f"Least free heap after a collection: {free} bytes")


if __name__ == "__main__":
    main()
