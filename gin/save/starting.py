"""Puts a game on the table, or gives one up. Play has no use for this, so a board does not keep it loaded."""

from __future__ import annotations

from gin.engine.match import first_seats
from gin.engine.rules import SINGLE_HAND
from gin.save.game import SET, Game
from gin.save.setup import PERSON, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.director import Director
    from gin.save.profile import Profile


def start_game(director: Director, setup: Setup | None = None, event: bytes = b"") -> None:
    """A free game is as last set up. An unfinished one on the table is resigned in the same save."""
    profile = director.profile
    _count_as_lost(profile)
    setup, number = setup or Setup(profile.setup), director.deal_number()
    profile.game, director.holder = Game(setup, first_seats(setup.players, number), number), -1
    profile.game.event = event
    profile.save_now()


def start_replay(director: Director, table: Setup, seats: tuple[int, int], number: int) -> None:
    """One hand between two players of `table`, under its rules."""
    setup = Setup(table.pack())
    setup.players, setup.rules.target = 2, SINGLE_HAND
    setup.levels[:2] = [table.levels[player] for player in seats]
    setup.initials[:2] = [table.initials[player] for player in seats]
    director.replay, director.holder = Game(setup, (0, 1), number), -1


def start_numbered(director: Director, seat: int, number: int) -> None:
    """The player's hand against the next game's opponent. Seat 0 goes first."""
    setup = Setup(director.profile.setup)
    setup.levels[0] = PERSON
    start_replay(director, setup, (seat, 1 - seat), number)


def resign_game(profile: Profile) -> None:
    _count_as_lost(profile)
    profile.game = None
    profile.save_now()


def _count_as_lost(profile: Profile) -> None:
    if profile.game and profile.unfinished and profile.game.kind != SET:
        from gin.save.scorer import enter_game

        enter_game(profile, profile.game)
