"""Puts a game on the table, or gives one up."""

from __future__ import annotations

from gin.career.scorer import enter_game
from gin.engine.hand import Hand
from gin.engine.match import first_seats
from gin.engine.rules import SINGLE_HAND
from gin.play.game import SET, Game
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from gin.save.bookmark import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.director import Director
    from gin.save.profile import Profile


def start_game(director: Director, setup: Setup | None = None, event: bytes = b"") -> None:
    """A free game is as last set up. An unfinished one on the table is resigned in the same save."""
    profile = director.profile
    _count_as_lost(profile)
    setup, number = setup or Setup(profile.setup), director.deal_number()
    profile.game, director.holder = Game(setup, first_seats(setup.players, number), number), -1
    profile.game.event, profile.place = event, TABLE
    profile.save()


def start_replay(director: Director, table: Setup, seats: tuple[int, int], number: int) -> None:
    """One hand between two players of `table`, under its rules."""
    setup = Setup(table.pack())
    setup.players, setup.rules.target = 2, SINGLE_HAND
    setup.levels[:2] = [table.levels[player] for player in seats]
    setup.initials[:2] = [table.initials[player] for player in seats]
    director.replay, director.holder = Game(setup, (0, 1), number), -1


def start_again_from(director: Director, index: int, styles: bytearray) -> None:
    """Replays the last hand from one of its moves.

    The scores and the players' habits are those of the time, so the coach advises as the review did.
    """
    game = director.game
    start_replay(director, game.setup, game.last_seats, game.last_number)
    replay = director.game
    rules, replay.styles[:8] = replay.setup.rules, styles
    rules.target = game.setup.rules.target
    replay.match.hand = Hand(game.last_number, rules, game.last_scores, game.last_moves[:index])


def start_numbered(director: Director, seat: int, number: int) -> None:
    """The player's hand against the next game's opponent. Seat 0 goes first."""
    setup = Setup(director.profile.setup)
    setup.levels[0] = PERSON
    start_replay(director, setup, (seat, 1 - seat), number)


def resign_game(profile: Profile) -> None:
    _count_as_lost(profile)
    profile.game = None
    profile.save()


def _count_as_lost(profile: Profile) -> None:
    if profile.game and profile.unfinished and profile.game.kind != SET:
        enter_game(profile, profile.game)
