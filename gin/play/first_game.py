"""The guided first game: one hand against Pip, played as a replay beside any other game, but saved."""

from __future__ import annotations

import struct

from gin.engine.rules import SINGLE_HAND
from gin.play.game import GUIDED, Game
from gin.play.setup import Setup
from gin.robot.levels import PERSON


def against_pip() -> Setup:
    setup = Setup()
    setup.levels[:2] = [PERSON, 0]
    return setup


def dealt_first_game(number: int, moves: bytes = b"") -> Game:
    setup = against_pip()
    target, setup.rules.target = setup.rules.target, SINGLE_HAND
    game = Game(setup, (0, 1), number, moves=moves)
    # The coach should advise as in a whole game, where every point counts.
    game.guided, setup.rules.target = bytearray(3), target
    return game


def saved_first_game(saved: bytes) -> Game:
    number, right = struct.unpack_from(GUIDED, saved)
    game = dealt_first_game(number, saved[struct.calcsize(GUIDED) :])
    game.guided = bytearray(right)
    return game
