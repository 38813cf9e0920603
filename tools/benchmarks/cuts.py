"""Cuts an emulated board's power in every flash operation of a game, and starts it again: docs/journal.md."""

import argparse
import hashlib
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ..autoplay.player import Player

# isort: split
from gin.engine.rules import SINGLE_HAND
from gin.play.setup import Setup
from gin.save.reading import read_profile
from handheld.log import SIZE
from handheld.recover import open_journal
from handheld.ring import SIGNATURE
from sim.models import model_named
from sim.nvm import Nvm

from ..autoplay import walks
from ..emulator import EmulatorError
from ..emulator.board import Board
from ..emulator.image import files_in
from ..installer.saving import RING
from .handheld_bench import Bench, check_console, differ

_NEARLY_FULL = SIZE - 1100  # So that an RP chip's log has to be erased in the middle of the hand.


class Restart(NamedTuple):
    """What the simulator shows and holds once it has been switched on again."""

    picture: bytes
    blob: bytes


class _Rehearsal(Player):
    """Notes each press, and the flash after it."""

    def __init__(self, board: str, nvm: Nvm) -> None:
        super().__init__(board, walks.DEAL, paint=True, nvm=nvm)
        self.device.volts = 5.0  # A board on a computer's cable shows no battery.
        self.steps: list[tuple[str, Nvm]] = []

    def press(self, keys: str) -> None:
        for key in keys.split():
            super().press(key)
            self.steps.append((key, self.device.nvm.copy()))


def _restart(board: str, nvm: Nvm) -> Restart:
    with _Rehearsal(board, nvm.copy()) as player:
        return Restart(player.device.pixels(), player.app.handheld.journal.blob)


def _opening_save() -> bytes:
    """Set up for a game of one hand against the expert, without animation."""
    nvm, setup = Nvm("rp2040"), Setup()
    journal = open_journal(nvm)
    profile = read_profile(journal)
    setup.rules.target, setup.levels[1] = SINGLE_HAND, 3
    profile.setup, profile.settings.speed = setup.pack(), 0
    while journal.end < _NEARLY_FULL:
        profile.settings.sort ^= 1
        profile.save()
    return bytes(nvm)


class Trial:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._chip = bench, model_named(bench.kind.NAME).chip
        self._images = bench.scratch / "cuts"
        self._others: dict[str, bytes] = {}
        self._seen: set[bytes] = set()
        self.counts: Counter[str] = Counter()

    def run(self) -> None:
        bench, name, save = self._bench, self._bench.kind.NAME, _opening_save()
        flash = bench.scratch / "flash.bin"
        with _Rehearsal(name, Nvm(self._chip, save)) as rehearsal:
            rehearsal.press("a")
            walks.finish_game(rehearsal)
            rehearsal.press("a")
        (bench.plain / "notes.txt").write_text("The owner's own file. " * 500, "utf-8")
        with bench.kind(bench.firmware, bench.plain, flash, save) as board:
            board.wait(8000)  # The firmware writes its boot_out.txt, once.
        self._others = self._files(flash)
        self._others.pop(RING)
        self._images.mkdir()
        before = _restart(name, Nvm(self._chip, save))
        with bench.kind(bench.firmware, flash=flash) as board:
            board.note_cuts(self._images)
            board.wait(6000)
            self._check("the start", before, before)
            for count, (key, nvm) in enumerate(rehearsal.steps, 1):
                after = _restart(name, nvm)
                board.press(key)
                board.settle(1200)
                self._check(f"press {count}", before, after)
                before = after
            board.type("\x03")
            board.wait(3000)
            self._check("Ctrl-C", before, before, may_lose_ring=True)
            self.counts["erases"] = board.erases
        if self._blob(flash) != before.blob:
            raise EmulatorError("without any cut, the board's save is not the simulator's")

    def _check(self, where: str, before: Restart, after: Restart, may_lose_ring: bool = False) -> None:
        """Each cut leaves the state before the press or after it, and none goes back on an earlier one."""
        allowed, nvms = [before, after], set()
        for image in sorted(self._images.iterdir()):
            self.counts["operations"] += 1
            content, files = image.read_bytes(), self._files(image)
            nvms.add(self._bench.kind.parts_of(content)[0])
            has_ring = files.pop(RING, b"").startswith(SIGNATURE)
            if files != self._others or not (has_ring or may_lose_ring):
                raise EmulatorError(f"{where}, cut {image.name}: a file on the drive is damaged")
            if (digest := hashlib.sha256(content).digest()) not in self._seen:
                self._seen.add(digest)
                self.counts.update({"starts": 1, "without the ring": not has_ring})
                allowed = allowed[allowed.index(self._start(image, allowed, has_ring, where)) :]
            image.unlink()
        self.counts["nvm erases"] += any(nvm.startswith(b"\xff") for nvm in nvms)

    def _start(self, image: Path, allowed: list[Restart], has_ring: bool, where: str) -> Restart:
        with self._bench.kind(self._bench.firmware, flash=image) as board:
            board.wait(2000)
            if not has_ring:
                board.settle(3000)
                board.press("a")  # The notice that there is only one copy.
            shown = _await(board, allowed)
            check_console(board, f"{where}, cut {image.name}")
        for restart in shown:
            if restart.blob == self._blob(image):
                return restart
        raise EmulatorError(f"{where}, cut {image.name}: it starts in neither the old state nor the new")

    def _files(self, image: Path) -> dict[str, bytes]:
        return files_in(self._bench.kind.parts_of(image.read_bytes())[1])

    def _blob(self, image: Path) -> bytes:
        return self._bench.journal_in(image).blob


def _await(board: Board, allowed: list[Restart]) -> list[Restart]:
    """Those whose picture it comes to show."""
    for _ in range(100):
        board.wait(200)
        if shown := [restart for restart in allowed if not differ(board.screen(), restart.picture)]:
            board.wait(400)  # For what it writes at rest.
            return shown
    return []


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.cuts", description=__doc__)
    parser.add_argument(
        "firmware", type=Path, help="a CircuitPython UF2 for a PyBadge or a 2 MB RP2040 board"
    )
    firmware = parser.parse_args().firmware
    with tempfile.TemporaryDirectory() as scratch:
        try:
            trial = Trial(Bench(firmware, Path(scratch)))
            trial.run()
        except EmulatorError as error:
            sys.exit(str(error))
    counts = trial.counts
    print(f"{counts['operations']} flash operations, of which {counts['erases']} erase a sector", end=" ")
    print(f"and {counts['nvm erases']} erase nvm. Cuts in them leave {counts['starts']} different flashes.")
    print(
        "From each the board started in the state before the press or after it, with the other files whole."
    )
    print(
        f"{counts['without the ring']} of them, at Ctrl-C, had spoiled the ring's file, and the game said so."
    )


if __name__ == "__main__":
    main()
