"""Ways through the game by taps and drags, worked out in the simulator to be made again somewhere else."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from . import walks
from .player import Player
from .toucher import Toucher

# isort: split
from sim import reading
from sim.models import model_named
from sim.nvm import Nvm

FINGERTIP = 30


class Stroke(NamedTuple):
    key: str  # Its points, as in "10,20:30,40".
    screen: str  # Where it leads.
    picture: bytes  # What the simulator then shows.


def hand_and_keypad(p: Player) -> None:
    """Menus, a deal number, and its hand with a hint, the pause menu and cards that are carried about."""
    p.touch("More", "Play a deal", "2", "9", "Delete", "1", "Done", "I go first")
    first, _, third = p.read()["hand"][:3]
    p.drag(first, third)
    p.touch("Hint", "Close", "Menu", "Card memory", "Back", "Back")
    p.drag("pile", first)
    p.play_hand(3)


def explore(p: Player, rows: str) -> None:
    """From these rows on, taps what it has tapped least on each screen, or drags it to something else."""
    p.touch(*rows.split(", "))
    if p.screen == "play":
        p.play_hand()
    chance, tapped = random.Random(1), Counter[tuple[str, str]]()
    for _ in range(80):
        screen, targets = p.screen, reading.targets(p.app.stage)
        chance.shuffle(targets)
        least = min(targets, key=lambda target: tapped[screen, target.name])
        tapped[screen, least.name] += 1
        p.swipe(least.middle, *[targets[-1].middle] * (chance.random() < 0.2))


class _Recorder(Toucher):
    def __init__(self, board: str, save: bytes) -> None:
        model = replace(model_named(board), fingertip=FINGERTIP)
        super().__init__(model, walks.DEAL, paint=True, nvm=Nvm(model.chip, save))
        self.device.volts = 5.0  # A board on a computer's cable shows no battery.
        self.recorded: list[Stroke] = []

    def swipe(self, *path: tuple[int, int]) -> None:
        self.device.advance(2000)  # Those that make it again are slower than a run of taps.
        super().swipe(*path)
        self.recorded.append(Stroke(":".join(f"{x},{y}" for x, y in path), self.screen, self.device.pixels()))


def recorded_touches(walk: Callable[[Player], None], board: str, save: bytes = b"") -> list[Stroke]:
    with _Recorder(board, save) as recorder:
        recorder.app.handheld.labels = {"hint": ""}  # As on a board with no buttons.
        walk(recorder)
    return recorder.recorded
