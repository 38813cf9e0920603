"""Runs `pocket-gin play` with a player at its buttons, who plays a friend until the screen named first.

After two moves it prints a line, and rests until it is sent one. In a window, it types.
"""

import faulthandler
import sys
from unittest import mock

from tools.autoplay.player import Player

# isort: split
import pygame

from gin.ui.shell.loop import Loop
from sim import run
from sim.circuit import SwitchedOff
from sim.device import Device
from tests.support.bridges import until
from tools.cli.main import main

GOAL, *OPTIONS = sys.argv[1:]


class Visitor(Player):
    """At a game that is running already."""

    def __init__(self, device, loop):
        self.device, self.loop, self.app = device, loop, loop.app
        self.faults_allowed, self.presses = False, 0

    def tap(self, key):
        if "--json" in OPTIONS:
            return super().tap(key)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            code = pygame.key.key_code("return" if key == "a" else key)
            pygame.event.post(pygame.Event(kind, key=code, mod=0))
        return self.step()


def rest(wire):
    """It goes on once it hears the friend again."""
    print("resting", file=sys.__stdout__, flush=True)
    sys.stdin.readline()
    wire.listen()
    until(lambda: wire.speak() or wire.port.in_waiting)


def play(loop):
    player, rested = Visitor(switching_on.call_args.args[0], loop), False
    player.settle()
    while player.screen != GOAL:
        if (
            not rested
            and player.screen != "friend"
            and (player.screen != "play" or len(player.view.moves) > 1)
        ):
            rested = True
            rest(loop.app.wire)
        if loop.awaits_friend:
            player.step()
            player.settle()
        elif player.screen == "play":
            player.move(3)
        else:
            assert player.screen in ("friend", "result", "won", "sheet"), player.text()
            player.press("a")
    raise SwitchedOff


def no_script(_device, _keys, loop):
    while True:
        yield loop().awaits_friend


faulthandler.dump_traceback_later(240, exit=True)  # A game that is stuck must not hang the tests.
with (
    mock.patch.object(Device, "__enter__", autospec=True, side_effect=Device.__enter__) as switching_on,
    mock.patch.object(Loop, "run", play),
    mock.patch.object(run, "_script", no_script),
):
    sys.exit(main(["play", *OPTIONS]))
