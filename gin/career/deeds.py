"""The trophies that a person's hand or game against robots has earned."""

from __future__ import annotations

from gin.career.latest_games import wins_in_last
from gin.career.trophies import (
    COMEBACK,
    ELEVEN_UP,
    EXPRESS,
    FIRST_WIN,
    GIANT_KILLER,
    HANGER_ON,
    HOT_STREAK,
    LAST_LAUGH,
    LONG_ROAD,
    PHOTO_FINISH,
    SHUTOUT,
    UNDERCUT_THEM,
    WENT_GIN,
    WINDFALL,
)
from gin.engine.melds import deadwood
from gin.engine.rules import GIN, GIN_OF_ELEVEN, UNDERCUT
from gin.robot.levels import EXPERT
from gin.save.folding import totals_folded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.outcome import Outcome
    from gin.engine.sheet import Sheet
    from gin.engine.view import View
    from gin.play.game import Game
    from gin.save.profile import Profile


def trophies_for_hand(view: View, outcome: Outcome) -> list[int]:
    """`view` is the person's, at the end of the hand."""
    showdown = outcome.showdown
    if not showdown:
        return []
    went_out, won = outcome.last_seat == view.seat, outcome.winning_seat == view.seat
    gin, undercut = won and outcome.ending >= GIN, won and outcome.ending == UNDERCUT
    knockers_deadwood, _ = showdown.deadwood
    own_melds = showdown.melds[0 if went_out else 1]
    deeds = (
        (WENT_GIN, gin),
        (UNDERCUT_THEM, undercut),
        (LAST_LAUGH, undercut and deadwood(*view.held) > knockers_deadwood),
        (HANGER_ON, not went_out and len(showdown.laid_off) >= 3),
        (ELEVEN_UP, won and outcome.ending == GIN_OF_ELEVEN),
        (EXPRESS, gin and view.turns <= 12),
        (WINDFALL, won and outcome.points >= 50),
        (LONG_ROAD, won and any(len(meld) >= 6 for meld in own_melds)),
        (PHOTO_FINISH, won and went_out and view.stock <= 4),
    )
    return [trophy for trophy, done in deeds if done]


def trophies_for_game(profile: Profile, game: Game, side: int) -> list[int]:
    """For a game that `side` has won, and that is among the latest games."""
    sheet = game.match.sheet
    full = sheet.target >= 100
    deeds = (
        (FIRST_WIN, True),
        (SHUTOUT, full and any(tally.shutout and tally.winner == side for tally in sheet.games)),
        (COMEBACK, _furthest_behind(sheet, side) >= 50),
        (HOT_STREAK, wins_in_last(profile, 5) == 5),
        (
            GIANT_KILLER,
            full and sheet.players == 2 and game.setup.levels[1 - side] == EXPERT and not game.helped,
        ),
    )
    return [trophy for trophy, done in deeds if done]


def _furthest_behind(sheet: Sheet, side: int) -> int:
    totals, most = totals_folded(sheet)[: sheet.sides] or [0] * sheet.sides, 0
    for index in range(len(sheet)):
        winner, points = sheet.box(index)
        totals[winner] += points  # A drawn hand has none.
        most = max(most, max(totals) - totals[side])
    return most
