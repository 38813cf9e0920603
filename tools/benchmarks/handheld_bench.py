"""Makes a walk's presses on an emulated board, and compares each screen with the simulator's."""

import io
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from handheld.journal import Journal
from handheld.recover import open_journal
from handheld.ring import Ring
from sim.models import model_named
from sim.nvm import Nvm

from ..autoplay import walks
from ..autoplay.recording import Press, Walk, recorded
from ..emulator import EmulatorError
from ..emulator.ballast import with_ballast
from ..emulator.board import Board
from ..emulator.boards import board_for
from ..emulator.image import files_in
from ..installer.bundle import bundle, linked_game
from ..installer.install import install
from ..installer.saving import RING

Times = dict[str, list[tuple[float, str]]]

_PROBE = Path(__file__).with_name("handheld_probe.py").read_text("utf-8")


class Report(NamedTuple):
    """A line from handheld_probe.py."""

    event: str
    screen: str
    ms: int
    figure: int


class Run(NamedTuple):
    times: Times
    waits: list[Report]


class Bench:
    def __init__(self, firmware: Path, scratch: Path, relay: bool = False, debug: bool = False) -> None:
        self.firmware, self.scratch, self.kind = firmware, scratch, board_for(firmware)
        self._relay, self._debug = relay, debug

    @cached_property
    def plain(self) -> Path:
        """A drive with the game as it is installed."""
        return self._install("plain", None)

    @cached_property
    def probed(self) -> Path:
        return self._install("probed", _PROBE)

    @cached_property
    def screens(self) -> dict[int, str]:
        """By the numbers that the probe reports."""
        return linked_game(self._debug, _PROBE).by_number

    def _install(self, name: str, program: str | None) -> Path:
        drive = self.scratch / name
        install(drive, bundle(debug=self._debug, program=program), self.kind.NAME)
        with (drive / "settings.toml").open("a", encoding="utf-8") as settings:
            settings.write(f"GIN_DEAL = {walks.DEAL}\n" + 'GIN_DISPLAY_DIRECT = "no"\n' * self._relay)
        return drive

    def board(self, drive: Path, less: int, save: bytes = b"", flash: Path | None = None) -> Board:
        """With `less` KB of its heap taken away."""
        copy = with_ballast(drive, self.scratch / f"less-{drive.name}", self.kind, less)
        return self.kind(self.firmware, copy, flash, save)

    def journal_in(self, flash: Path) -> Journal:
        """As a board would open it, from a file of its flash."""
        nvm, drive = self.kind.parts_of(flash.read_bytes())
        file = files_in(drive).get(RING)
        ring = Ring(io.BytesIO(file), lambda: None) if file else None
        return open_journal(Nvm(model_named(self.kind.NAME).chip, nvm), ring)

    def time(self, walk: Walk, less: int) -> Run:
        """Raises EmulatorError at a traceback, or at a pixel that differs from the simulator's."""
        presses, times = recorded(walk, self.kind.NAME), defaultdict(list)
        with self.board(self.probed, less) as board:
            waits = [list(_reports(board, self.screens))[-1]]
            for count, press in enumerate(presses, 1):
                progress(walk.__name__, count, len(presses))
                board.wait(250 if press.key == "a" else 30)  # A quicker A would count as a slip.
                where = f"{press.key} on {waits[-1].screen}, to {press.screen}"
                board.press(press.key, 4)
                for index, report in enumerate(_reports(board, self.screens)):
                    drawn = board.settle(0)
                    last = drawn.last if drawn else 0
                    if report.event == "page":
                        times["screen"].append((report.ms if index else last, where))
                        if (waits[-1].screen, press.screen) == ("pause", "play") and not index:
                            times["return"].append((last, where))
                            times["table"].append((report.figure, where))
                    elif press.kind == "cursor" and report.event != "wait":
                        times["words" if index else "cursor"].append((last, where))
                    elif report.event in ("card", "frame"):
                        times[report.event].append((report.ms, where))
                if report.screen != press.screen or differ(board.screen(), press.picture):
                    raise EmulatorError(f"{walk.__name__}, press {count}, {where}: the screen differs")
                if press.key == "hint" or (press.kind == "turn" and walk is walks.quick_game):
                    times["hint" if press.key == "hint" else "turn"].append((last, where))
                waits.append(report)
        return Run(times, waits)


def replay(board: Board, name: str, presses: list[Press]) -> None:
    """The same with no probe: after each press it waits for the simulator's screen."""
    board.wait(8000)  # The firmware's start, and the game's from the largest save.
    for count, press in enumerate(presses, 1):
        progress(name, count, len(presses))
        board.press(press.key, 20)
        limit = board.now + 60_000
        board.settle(200)
        while differ(board.screen(), press.picture):
            check_console(board, f"{name}, press {count}, to {press.screen}")
            if board.now > limit:
                raise EmulatorError(f"{name}, press {count}, to {press.screen}: the screen differs")
            board.settle(200)
    check_console(board, name)


def check_console(board: Board, where: str) -> None:
    """The game prints every error that it meets, and catches no MemoryError without that."""
    if "Traceback" in board.console or "MemoryError" in board.console:
        board.wait(500)  # For the rest of it.
        raise EmulatorError(f"{where}:\n{board.console[board.console.find('Traceback') :][:2000]}")


def _reports(board: Board, screens: dict[int, str]) -> Iterator[Report]:
    """Until the game waits for a key."""
    while True:
        board.until(" ;", 120_000)
        check_console(board, "the probe")
        event, number, ms, figure, _ = board.heard.split("@")[-1].split()
        yield Report(event, screens[int(number)], int(ms), int(figure))
        if event == "wait":
            return


def differ(screen: Image.Image, simulated: bytes) -> bool:
    """In the bits that a panel has."""
    theirs = Image.frombytes("RGB", screen.size, simulated).point(
        [level & mask for mask in (0xF8, 0xFC, 0xF8) for level in range(256)]
    )
    return ImageChops.difference(screen, theirs).getbbox() is not None


def progress(what: str, done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"\r{what}: press {done} of {total}", end="\n" if done == total else "", file=sys.stderr)
