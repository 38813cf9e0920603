"""The trophies that a person's hand or game against robots has earned, as bits: see gin.career.trophies."""

from __future__ import annotations

from gin.engine.melds import deadwood
from gin.engine.rules import GIN, GIN_OF_ELEVEN, UNDERCUT
from gin.save.folding import totals_folded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.outcome import Outcome
    from gin.engine.sheet import Sheet
    from gin.engine.view import View
    from gin.play.game import Game


def of_hand(view: View, outcome: Outcome) -> int:
    """`view` is the person's, at the end of the hand."""
    showdown = outcome.showdown
    if not showdown:
        return 0
    out, won = outcome.last_seat == view.seat, outcome.winning_seat == view.seat
    gin, undercut = won and outcome.ending >= GIN, won and outcome.ending == UNDERCUT
    return _bits(
        gin,
        undercut,
        undercut and deadwood(*view.held) > showdown.deadwood[0],  # But for its lay-offs, it was lost.
        not out and len(showdown.laid_off) >= 3,
        won and outcome.ending == GIN_OF_ELEVEN,
        gin and view.turns <= 12,
        won and outcome.points >= 50,
        won and any(len(meld) >= 6 for meld in showdown.melds[not out]),
        won and out and view.stock <= 4,
    )


def of_game(game: Game, side: int, in_a_row: int) -> int:
    """For a game that `side` has won."""
    sheet = game.match.sheet
    full = sheet.target >= 100
    return (
        _bits(
            True,
            full and any(tally.shutout and tally.winner == side for tally in sheet.games),
            _furthest_behind(sheet, side) >= 50,
            in_a_row >= 5,
            full and sheet.players == 2 and game.setup.levels[1 - side] == 3 and not game.helped,
        )
        << 9
    )


def _furthest_behind(sheet: Sheet, side: int) -> int:
    totals, most = totals_folded(sheet)[: sheet.sides] or [0] * sheet.sides, 0
    for index in range(len(sheet)):
        winner, points = sheet.box(index)
        totals[winner] += points  # A drawn hand has none.
        most = max(most, max(totals) - totals[side])
    return most


def _bits(*deeds: bool) -> int:
    return sum(deed << place for place, deed in enumerate(deeds))
