"""The end of a hand: all that is written down because of it."""

from __future__ import annotations

from gin.engine.outcome import Outcome
from gin.robot.style import remember
from gin.save.records import count_game, count_hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.game import Game


def settle(game: Game, next_number: int, records: bytearray | None) -> None:
    """Scores the hand and deals the next. A replay has no records."""
    match = game.match
    hand = match.hand
    outcome = Outcome(hand)
    for seat, player in enumerate(match.seats):
        style = game.style(player)
        remember(style, hand.views[1 - seat], hand.views[seat].held if outcome.showdown else None)
        game.styles[4 * player : 4 * player + 4] = style
    game.last_seats, game.last_number, game.last_scores = match.seats, hand.number, hand.views[0].scores
    game.last_moves, game.last_reviewed, game.orders = bytes(hand.view.moves), 0, [b"", b""]
    if records:
        count_hand(records, game.setup, match, outcome)
    match.finish_hand(outcome.winning_seat, outcome.ending, outcome.points, next_number)
    if records and game.over:
        count_game(records, game)
