"""A hand played again with the seats changed over, so that the luck of its deal cancels out."""

from __future__ import annotations

from gin.engine.outcome import Outcome
from gin.play.replays import start_try

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.director import Director
    from gin.play.game import Game


def change_seats(director: Director) -> None:
    """Replays the last hand. Its dealer becomes player 0, whose points are kept as the `first_try`."""
    game = director.game
    first, dealer = game.last_seats
    start_try(director, (dealer, first))
    director.game.first_try = Outcome(game.last_hand()).points_for(1)


def both_tries(game: Game, player: int) -> tuple[int, int, int]:
    """After that replay: what the player won or lost the first time, the second time, and together."""
    sign = -1 if player else 1
    first, second = sign * (game.first_try or 0), Outcome(game.last_hand()).points_for(player)
    return first, second, first + second
