"""The guided first game: one hand against Pip, played as a replay beside any other game, but saved.

Its `Game.guided` counts how often the player has been right at each kind of choice.
"""

from __future__ import annotations

import struct

from gin.engine.moves import DISCARD, TAKE
from gin.engine.rules import SINGLE_HAND
from gin.play.game import Game
from gin.play.setup import Setup
from gin.robot.levels import BEGINNER, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View
    from gin.save.profile import Profile

_SAVED = "<I3s"  # The deal number and the counts. The moves follow.
CHOICES = ("draw", "throw", "knock")


def against_pip() -> Setup:
    setup = Setup()
    setup.levels[:2] = [PERSON, BEGINNER]
    return setup


def dealt_first_game(number: int, moves: bytes = b"") -> Game:
    setup = against_pip()
    setup.rules.target = SINGLE_HAND
    game = Game(setup, (0, 1), number, moves=moves)
    game.guided = bytearray(len(CHOICES))
    return game


def saved_first_game(saved: bytes) -> Game:
    number, counts = struct.unpack_from(_SAVED, saved)
    game = dealt_first_game(number, saved[struct.calcsize(_SAVED) :])
    game.guided = bytearray(counts)
    return game


def save_first_game(profile: Profile, game: Game) -> None:
    hand = game.match.hand
    profile.first_game = struct.pack(_SAVED, hand.number, bytes(game.guided or b"")) + bytes(hand.view.moves)
    profile.save()


def choice_due(view: View) -> int:
    """Which of the CHOICES."""
    return 1 + bool(view.knocks()) if view.phase == DISCARD else 0


def count_choice(counts: bytearray, view: View, sound: bool, questioned: bool) -> None:
    """A move that the guard has `questioned` takes one off. A forced draw is no choice."""
    if view.phase == DISCARD or not view.refusal(TAKE):
        choice = choice_due(view)
        counts[choice] = max(counts[choice] - 1, 0) if questioned else min(counts[choice] + sound, 9)
