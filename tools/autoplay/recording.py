"""Works out a walk's presses in the simulator, so that they can be made again somewhere else."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from sim.models import model_named
from sim.nvm import Nvm

from . import walks
from .player import Player

Walk = Callable[[Player], None]


class Press(NamedTuple):
    key: str
    screen: str  # Where it leads.
    kind: str  # "cursor" if it only moves that, "turn" if it is a throw and the robot's whole answer, or "".
    picture: bytes  # What the simulator then shows.


class _Recorder(Player):
    def __init__(self, board: str, save: bytes) -> None:
        super().__init__(board, walks.DEAL, paint=True, nvm=Nvm(model_named(board).chip, save))
        self.device.volts = 5.0  # A board on a computer's cable shows no battery.
        self.recorded: list[Press] = []

    def press(self, keys: str) -> None:
        for key in keys.split():
            before, spot, turns = self._outline(), self.app.router.here.spot, self._turns()
            super().press(key)
            moved = before == self._outline() and spot != self.app.router.here.spot
            steered = key in ("left", "right") or (key in ("up", "down") and not self.hand())
            kind = "cursor" if moved and steered else "turn" if self._turns() == turns + 2 > 1 else ""
            self.recorded.append(Press(key, self.screen, kind, self.device.pixels()))

    def _outline(self) -> tuple[str, str, list[int]]:
        return self.screen, self.title, self.hand()

    def _turns(self) -> int:
        return self.view.turns if self.screen == "play" else -1


@cache
def recorded(walk: Walk, board: str, save: bytes = b"") -> list[Press]:
    """On a board that has this in its flash."""
    with _Recorder(board, save) as recorder:
        walk(recorder)
    return recorder.recorded
