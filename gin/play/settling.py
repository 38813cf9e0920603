"""The end of a hand: all that is written down because of it."""

from __future__ import annotations

import struct

from micropython import const

from gin.career.scorer import enter_game, enter_hand
from gin.engine.moves import STOCK
from gin.engine.outcome import Outcome
from gin.play.game import KEPT_HAND, SET
from gin.robot.style import remember
from gin.save.bookmark import SHOWDOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.director import Director
    from gin.play.game import Game
    from gin.save.profile import Profile

_ROOM = const(320)  # Bytes, for kept hands and the score sheet together, so the longest saves grow no longer.


def settle_hand(director: Director) -> None:
    """If the hand in play is over, scores it and deals the next, so that one save holds both."""
    game, profile = director.game, director.profile
    if game.match.hand.over and not game.over:
        director.holder = -1
        if director.replay:
            settle(game, 0, None)
        else:
            settle(game, director.deal_number(game.match.hand.number), profile)
            profile.place = SHOWDOWN
            profile.save()


def settle(game: Game, next_number: int, profile: Profile | None) -> None:
    """Scores the hand and deals the next. A replay has no profile to count in."""
    match = game.match
    hand = match.hand
    if game.kind == SET and game.last_moves:
        return  # The power went before its par was known.
    game.last_seats, game.last_number, game.last_scores = match.seats, hand.number, hand.views[0].scores
    game.last_moves, game.last_reviewed, game.orders = bytes(hand.view.moves), 0, [b"", b""]
    if game.kind == SET:
        return  # Its cards may be known, so it counts only against par.
    outcome = Outcome(hand)
    for seat, player in enumerate(match.seats):
        style = game.style(player)
        remember(style, hand.views[1 - seat], hand.views[seat].held if outcome.showdown else None)
        game.styles[4 * player : 4 * player + 4] = style
    if profile:
        enter_hand(profile, game, outcome)
        _keep_hand(game, outcome)
    match.finish_hand(outcome.winning_seat, outcome.ending, outcome.points, next_number)
    if profile and game.over:
        enter_game(profile, game)


def _keep_hand(game: Game, outcome: Outcome) -> None:
    """Adds the game's last hand, if its only person played that. The oldest make way."""
    people, hands = game.setup.people(), game.hands
    if len(people) == 1 and people[0] in game.last_seats:
        seat = game.last_seats.index(people[0])
        moves = bytes([move for move in game.last_moves if move != STOCK])
        points = outcome.points_for(seat)
        fields = (
            (struct.calcsize(KEPT_HAND) + len(moves), seat, game.last_number) + game.last_scores + (points,)
        )
        hands += struct.pack(KEPT_HAND, *fields) + moves
    while hands and len(hands) + len(game.match.sheet.lines) > _ROOM:
        hands = hands[hands[0] or 1 :]
    game.hands = hands
