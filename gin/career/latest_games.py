"""The last ten games against robots."""

from __future__ import annotations

from micropython import const

from gin.career.lists import LATEST_GAMES, keep_rows, rows_of
from gin.robot.levels import ROBOT_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.game import Game
    from gin.save.profile import Profile

_WON = const(1)
_HELPED = const(2)
_RESIGNED = const(4)
_SPENT = const(8)  # It counts toward no trophy.


class PastGame:
    def __init__(self, level: int, flags: int, own_score: int, their_score: int) -> None:
        self.rival = ROBOT_NAMES[level % len(ROBOT_NAMES)]
        self.won, self.helped, self.resigned = flags & _WON, flags & _HELPED, flags & _RESIGNED
        self.own_score, self.their_score = own_score, their_score


def latest_games(profile: Profile) -> list[PastGame]:
    """The newest first."""
    return [PastGame(*row) for row in reversed(rows_of(profile, LATEST_GAMES))]


def add_to_latest(profile: Profile, game: Game, side: int, rival: int) -> None:
    """`side` is the people's, and `rival` the player whom the game counts against."""
    sheet = game.match.sheet
    flags = _WON * (sheet.winner == side) + _HELPED * bool(game.helped) + _RESIGNED * (not game.over)
    scores = [sum(tally.totals[each] for tally in sheet.games) for each in (side, game.match.side(rival))]
    row = [game.setup.levels[rival], flags] + scores
    keep_rows(profile, LATEST_GAMES, rows_of(profile, LATEST_GAMES) + [row])


def wins_in_last(profile: Profile, games: int) -> int:
    return sum(flags & (_WON | _SPENT) == _WON for _, flags, _, _ in rows_of(profile, LATEST_GAMES)[-games:])


def spend_latest_games(profile: Profile) -> None:
    rows = rows_of(profile, LATEST_GAMES)
    keep_rows(
        profile, LATEST_GAMES, [[level, flags | _SPENT, own, theirs] for level, flags, own, theirs in rows]
    )
