"""Single hands that are played in place of the saved game, and count for nothing."""

from __future__ import annotations

from gin.engine.hand import Hand
from gin.engine.rules import SINGLE_HAND
from gin.play.game import Game, note_last_hand
from gin.play.setup import Setup
from gin.robot.levels import EXPERT, FRIEND, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.play.director import Director
    from gin.play.kept_hands import KeptHand


def start_replay(director: Director, table: Setup, seats: tuple[int, int], number: int) -> None:
    """One hand between two players of `table`, under its rules."""
    setup = Setup(table.pack())
    setup.players, setup.rules.target = 2, SINGLE_HAND
    setup.levels[:2] = [table.levels[player] for player in seats]
    setup.initials[:2] = [table.initials[player] for player in seats]
    director.replay, director.holder = Game(setup, (0, 1), number), -1


def start_try(director: Director, seats: tuple[int, int]) -> None:
    """The last hand's deal again. It takes the place of another try, and else leads back to this game.

    The expert stands in for a friend.
    """
    game = director.game
    director.before_try = director.before_try or [director.replay]
    start_replay(director, game.setup, seats, game.last_number)
    director.game.event.seasoned, levels = game.event.seasoned, director.game.setup.levels
    levels[:] = [EXPERT if level == FRIEND else level for level in levels]


def look_back(director: Director, kept: KeptHand, opponent: int) -> None:
    """Makes a kept hand the last one, so that its showdown, deal and review can be shown."""
    setup, seasoned = director.game.setup, director.game.event.seasoned
    person = setup.people()[0]
    start_replay(director, setup, (opponent, person) if kept.seat else (person, opponent), kept.hand.number)
    replay = director.game
    replay.setup.rules.target, replay.match.hand = setup.rules.target, kept.hand
    replay.event.seasoned = seasoned
    note_last_hand(replay)


def replay_from(director: Director, index: int, styles: Sequence[bytearray]) -> None:
    """The last hand, from one of its moves.

    The scores and the seats' `styles` are those of the time, so the coach advises as the review did.
    """
    game = director.game
    start_try(director, game.last_seats)
    replay = director.game
    rules, replay.styles[:2] = replay.setup.rules, styles
    rules.target = game.setup.rules.target
    replay.match.hand = Hand(game.last_number, rules, game.last_scores, game.last_moves[:index])


def replay_deal_number(director: Director, seat: int, number: int) -> None:
    """The player's hand against the next game's opponent. Seat 0 goes first."""
    setup = Setup(director.profile.setup)
    setup.levels[0] = PERSON
    start_replay(director, setup, (seat, 1 - seat), number)
