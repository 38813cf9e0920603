"""The end of a hand: all that is written down because of it."""

from __future__ import annotations

from gin.career.scorer import enter_game, enter_hand
from gin.engine.outcome import Outcome
from gin.play.game import LINKED, SET, note_last_hand
from gin.play.kept_hands import keep_last_hand
from gin.robot.style import remember
from gin.save.bookmark import SHOWDOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.director import Director
    from gin.play.game import Game
    from gin.save.profile import Profile


def settle_hand(director: Director) -> None:
    """If the hand in play is over, scores it and deals the next, so that one save holds both."""
    game, profile = director.game, director.profile
    if game.match.hand.over and not game.over:
        director.holder = -1
        if director.replay:
            settle(game, 0, None)
        else:
            number = game.next_number if game.kind == LINKED else director.deal_number(game.match.hand.number)
            settle(game, number, profile)
            profile.place = SHOWDOWN
            profile.save()


def settle(game: Game, next_number: int, profile: Profile | None) -> None:
    """Scores the hand and deals the next. A replay has no profile to count in."""
    match = game.match
    hand = match.hand
    if game.kind == SET and game.last_moves:
        return  # The power went before its par was known.
    note_last_hand(game)
    if game.kind == SET:
        return  # Its cards may be known, so it counts only against par.
    outcome = Outcome(hand)
    for seat, player in enumerate(match.seats):
        remember(
            game.styles[player], hand.views[1 - seat], hand.views[seat].held if outcome.showdown else None
        )
    if profile:
        enter_hand(profile, game, outcome)
        keep_last_hand(game, outcome)
    match.finish_hand(outcome.winning_seat, outcome.ending, outcome.points, next_number)
    if profile and game.over:
        enter_game(profile, game)
