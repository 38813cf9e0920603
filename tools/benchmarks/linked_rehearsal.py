"""Plays a linked game with every mishap in the simulator, and notes each step for two emulated boards."""

import os
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from unittest import mock

from ..autoplay import walks
from ..autoplay.friends import Friends, LinkedPlayer

# isort: split
from gin.robot.levels import EXPERT
from handheld.console import Handheld
from sim.circuit import live
from sim.models import model_named
from sim.nvm import Nvm

SILENCE_SECONDS = 5  # Long enough for a screen to say that it is waiting.
# How many moves into the game each thing happens. The first hand has more, unless somebody is dealt gin.
_PULL, _NOISE, _RESTART, _QUIET = 2, 3, 5, 15


class Step(NamedTuple):
    action: str  # A button, or "restart", "pull", "plug", "noise", "quiet" or "wait".
    side: int
    screens: tuple[str, ...]  # Where it leads, on both sides,
    pictures: tuple[bytes, ...]  # and what they then show.
    is_move: bool


class Rehearsal(NamedTuple):
    meeting: list[Step]
    dealing: list[Step]
    game: list[Step]
    sheet: bytes  # Its lines at the end.


def rehearse(boards: tuple[str, ...], save: bytes, target: int, shares: tuple[bytes, ...]) -> Rehearsal:
    """The `shares` are each side's random bytes. Until the deal, no picture depends on them."""
    twins = _Twins(boards, save)

    def running() -> int:
        return int(live() is twins.players[1].device.circuit)

    with (
        mock.patch.object(os, "urandom", lambda size: shares[running()][:size]),
        mock.patch("handheld.port.UART", lambda *_pins, **_options: twins.plugs[running()]),
        mock.patch.object(Handheld, "battery", lambda _: None),  # As on a computer's cable.
    ):
        for side in (0, 1):
            twins.restart(side)
        _meet(twins, target)
        meeting = twins.take_steps()
        _deal(twins)
        dealing = twins.take_steps()
        _play(twins)
    return Rehearsal(meeting, dealing, twins.take_steps(), bytes(twins.players[0].game.match.sheet.lines))


class _Twins(Friends):
    def __init__(self, boards: tuple[str, ...], save: bytes) -> None:
        nvms = tuple(Nvm(model_named(board).chip, save) for board in boards)
        super().__init__(boards, nvms, deal=walks.DEAL, paint=True)
        self.steps: list[Step] = []
        self.moves = 0
        self._plugged = True

    def note(self, action: str, side: int = 0, is_move: bool = False) -> None:
        # Each has a clock of its own, which runs on while it is pressed.
        if self._plugged and any(each.app.wire and each.app.wire.silent for each in self.players):
            self.wait()
        screens, pictures = zip(*((each.screen, each.device.pixels()) for each in self.players))
        self.steps.append(Step(action, side, screens, pictures, is_move))

    def take_steps(self) -> list[Step]:
        steps, self.steps = self.steps, []
        return steps

    def plug(self, plugged: bool) -> None:
        self._plugged = plugged
        for plug in self.plugs:
            plug.line = bytes if plugged else lambda _data: b""
        self.wait(1 if plugged else SILENCE_SECONDS)
        self.note("plug" if plugged else "pull")

    def switch_off_and_on(self, side: int) -> None:
        self.restart(side)
        self.wait(SILENCE_SECONDS)
        self.note("restart", side)

    def _switched_on(self, side: int, nvm: Nvm | None) -> LinkedPlayer:
        player = super()._switched_on(side, nvm)
        player.app.handheld.host_port = None  # A board has other words for a friend who is not there.
        player.press = partial(self._press, side, player.press)  # type: ignore[method-assign]
        return player

    def _press(self, side: int, press: Callable[[str], None], keys: str) -> None:
        player = self.players[side]
        for key in keys.split():
            before = len(player.view.moves) if player.to_move else None
            press(key)
            is_move = before is not None and before != len(player.view.moves)
            self.moves += is_move
            self.note(key, side, is_move)


def _meet(twins: _Twins, target: int) -> None:
    """The second side invites, and both want hints."""
    guest, inviter = twins.players
    for player in twins.players:
        if player.screen == "play":
            player.press("b")
            player.choose("Main menu")
    inviter.choose("Set up", "House rules", "Target")
    inviter.dial(f"{target:04}")
    inviter.back_to("title")
    for player in (inviter, guest):
        player.choose("More", "Play a friend")
        twins.wait(2)
        twins.note("wait")
    for player in twins.players:
        player.go_to("Hints")
        player.press("right")
        player.press("up up")
    guest.choose("Deal")


def _deal(twins: _Twins) -> None:
    twins.players[1].choose("Deal")
    for player in twins.players:
        if player.screen == "crowded":
            player.press("a")


def _play(twins: _Twins) -> None:
    """Each side asks for a hint, makes a remark, is restarted, and reviews the first hand."""
    for player in twins.players:
        player.press("b")
        player.choose("Say something", "Good luck")
    hinted = set()
    while twins.players[0].screen == "play":
        side, moves = twins.mover(), twins.moves
        if side not in hinted:
            hinted.add(side)
            twins.players[side].press("hint b")
        if moves in (_PULL, _RESTART):
            twins.plug(False)
        twins.act(side)  # As a beginner, so that the review has something to say.
        if moves == _RESTART:  # With a move that the other has not heard of.
            twins.switch_off_and_on(0)
        if moves in (_PULL, _RESTART):
            twins.plug(True)
        if moves in (_NOISE, _QUIET):
            twins.note("noise" if moves == _NOISE else "quiet")
    twins.note("quiet")
    twins.switch_off_and_on(1)
    for player in twins.players:
        player.press("up right")
        assert player.screen == "review"
        player.back_to("result")
    twins.finish(EXPERT)
