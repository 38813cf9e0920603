"""Works out a route's presses in the simulator, makes them on the emulated chip, and compares the screens."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from .. import tour
from ..emulator import EmulatorError
from ..emulator.heap import drive_with_heap
from ..emulator.pico import Pico
from ..installer.bundle import bundle
from ..installer.install import install
from ..player import Player

WHOLE_HEAP_KB = 999  # More than the chip has, so none is taken away.
BUTTONS = {"menu": "x", "hint": "y"}

Route = Callable[[Player], None]
Times = dict[str, list[tuple[float, str]]]


class Press(NamedTuple):
    key: str
    screen: str  # Where it leads.
    moves_cursor: bool
    picture: bytes  # What the simulator then shows.


class Report(NamedTuple):
    """A line from handheld_probe.py."""

    event: str
    screen: str
    ms: int
    free: int


class Run(NamedTuple):
    times: Times
    waits: list[Report]


class Recorder(Player):
    def __init__(self) -> None:
        super().__init__("pico-lcd", tour.DEAL, paint=True)
        self.device.volts = 5.0  # The emulated board has no battery to show.
        self.recorded: list[Press] = []

    def press(self, keys: str) -> None:
        for key in keys.split():
            before, spot = (self.screen, self.title, self.hand()), self.app.router.here.spot
            super().press(key)
            moved = before == (self.screen, self.title, self.hand()) and spot != self.app.router.here.spot
            steered = key in ("left", "right") or (key in ("up", "down") and not self.hand())
            self.recorded.append(Press(key, self.screen, moved and steered, self.device.pixels()))


@cache
def _recorded(route: Route) -> list[Press]:
    with Recorder() as recorder:
        route(recorder)
    return recorder.recorded


class Bench:
    def __init__(self, firmware: Path, scratch: Path, relay: bool = False) -> None:
        self.firmware, self.scratch, self._relay = firmware, scratch, relay
        self.probed = self._install(
            "probed", Path(__file__).with_name("handheld_probe.py").read_text("utf-8")
        )
        self.plain = self._install("plain", None)

    def _install(self, name: str, code: str | None) -> Path:
        drive = self.scratch / name
        install(drive, bundle(code=code), "pico-lcd")
        with (drive / "settings.toml").open("a", encoding="utf-8") as settings:
            settings.write(f"GIN_DEAL = {tour.DEAL}\n" + 'GIN_DISPLAY_DIRECT = "no"\n' * self._relay)
        return drive

    def board(self, drive: Path, kilobytes: int, flash: Path | None = None) -> Pico:
        return Pico(
            self.firmware, drive_with_heap(drive, self.scratch / f"cut-{drive.name}", kilobytes), flash
        )

    def follow(self, route: Route, kilobytes: int) -> Run:
        """Raises EmulatorError at a traceback, or at a pixel that differs from the simulator's."""
        presses, times = _recorded(route), defaultdict(list)
        with self.board(self.probed, kilobytes) as pico:
            waits = [list(_reports(pico))[-1]]
            pico.wait(1500)  # Code that has room to stay is loaded meanwhile.
            for count, press in enumerate(presses):
                progress(route.__name__, count + 1, len(presses))
                pico.wait(400)
                where = f"{press.key} on {waits[-1].screen}, to {press.screen}"
                pico.press(BUTTONS.get(press.key, press.key), 8)
                for index, report in enumerate(_reports(pico)):
                    drawn = pico.settle(0)
                    last = drawn.last if drawn else 0
                    if report.event == "page":
                        times["screen"].append((report.ms if index else last, where))
                        if (waits[-1].screen, press.screen) == ("pause", "play"):
                            times["return"].append((last, where))
                    elif report.event == "step" and press.moves_cursor:
                        times["cursor"].append((last, where))
                    elif report.event in ("card", "hand"):
                        times["words" if press.moves_cursor else report.event].append(
                            (last if press.moves_cursor else report.ms, where)
                        )
                if report.screen != press.screen or _differ(pico.screen(), press.picture):
                    raise EmulatorError(
                        f"{route.__name__}, press {count + 1}, {where}: the chip's screen differs"
                    )
                if press.key == "hint":
                    times["hint"].append((last, where))
                waits.append(report)
        return Run(times, waits)

    def replay(self, route: Route, kilobytes: int) -> int:
        """The same with the real code.py, and so with all of the heap. Returns the count of presses."""
        presses = _recorded(route)
        with self.board(self.plain, kilobytes) as pico:
            pico.wait(7000)
            for count, press in enumerate(presses, 1):
                progress(route.__name__, count, len(presses))
                pico.press(BUTTONS.get(press.key, press.key))
                limit = pico.now + 60_000
                pico.settle()
                while _differ(pico.screen(), press.picture):
                    if "Traceback" in pico.console or pico.now > limit:
                        pico.wait(500)  # For the rest of a traceback.
                        why = pico.console.partition("Traceback")[2] or ": the chip's screen differs"
                        raise EmulatorError(f"{route.__name__}, press {count}, to {press.screen}{why}")
                    pico.wait(300)
                    pico.settle()
        return len(presses)


def _reports(pico: Pico) -> Iterator[Report]:
    """Until the game waits for a key."""
    while True:
        pico.until(";", 120_000)
        if "Traceback" in pico.console:
            raise EmulatorError(pico.console[pico.console.index("Traceback") :])
        words = pico.heard.split("@")[-1].split()
        if len(words) == 5:
            yield Report(words[0], words[1].partition(".")[2], int(words[2]), int(words[3]))
            if words[0] == "wait":
                return


def _differ(screen: Image.Image, simulated: bytes) -> bool:
    """In the bits that a panel has."""
    theirs = Image.frombytes("RGB", screen.size, simulated).point(
        [level & mask for mask in (0xF8, 0xFC, 0xF8) for level in range(256)]
    )
    return ImageChops.difference(screen, theirs).getbbox() is not None


def progress(what: str, done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"\r{what}: press {done} of {total}", end="\n" if done == total else "", file=sys.stderr)
