"""The end of a linked game that is not played out."""

from __future__ import annotations

from gin.career.head_to_head import count_game_between
from gin.link.pairing import RESIGNED, Pairing
from gin.robot.levels import FRIEND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.game import Game
    from gin.save.profile import Profile


def leave_linked_game(profile: Profile, game: Game, how: int, by_friend: bool = False) -> None:
    """Whoever has resigned loses it, and one that is called off counts for nobody."""
    if how == RESIGNED:
        winner = game.setup.levels.index(FRIEND) ^ by_friend
        count_game_between(profile, game.setup, winner, 1 - winner)
    pairing = Pairing(profile.link)
    pairing.left = 0 if by_friend else how
    profile.game, profile.link = None, pairing.pack()
    profile.save()
