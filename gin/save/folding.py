"""Folds the older hands of a very long game into the totals that they made, so that the save always fits."""

from __future__ import annotations

import struct

from gin.engine.sheet import NOBODY, Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.game import Game
    from gin.play.setup import Setup

_HEAD = "<I3H"  # How many hands are folded, and the boxes that each side won in them.
_TALLY = "<b9H"  # For each game on the sheet: its winner, and three sides' totals, boxes and extra boxes.


def hands_folded(sheet: Sheet) -> int:
    return int.from_bytes(sheet.folded[:4], "little")


def totals_folded(sheet: Sheet) -> list[int]:
    """For each side of each game."""
    return [total for tally in _tallies(sheet) for total in tally[1 : 1 + sheet.sides]]


def sheet_of(setup: Setup, folded: bytes, lines: bytes | bytearray) -> Sheet:
    sheet = Sheet(setup.rules, setup.players)
    sheet.folded, sides = folded, sheet.sides
    if folded:
        sheet.wins = list(struct.unpack_from(_HEAD, folded)[1 : 1 + sides])
        for game, tally in zip(sheet.games, _tallies(sheet)):
            game.winner = tally[0]
            game.totals, game.boxes, game.extra_boxes = (list(tally[at : at + sides]) for at in (1, 4, 7))
        if not (sheet.open_games() and all(NOBODY <= game.winner < sides for game in sheet.games)):
            raise ValueError("no game was folded so")
    sheet.copy_in(lines)
    return sheet


def fold(game: Game, lines_left: int = 100) -> None:
    """By fours, so that partners' rounds and their turns at each table stay as they were."""
    sheet = game.match.sheet
    count = (len(sheet) - lines_left) // 4 * 4
    if count > 0:
        early = sheet_of(game.setup, sheet.folded, sheet.lines[: 2 * count])
        folded = struct.pack(_HEAD, hands_folded(sheet) + count, *_three(early.wins))
        for tally in early.games:
            figures = _three(tally.totals) + _three(tally.boxes) + _three(tally.extra_boxes)
            folded += struct.pack(_TALLY, tally.winner, *figures)
        game.match.sheet = sheet_of(game.setup, folded, sheet.lines[2 * count :])


def _tallies(sheet: Sheet) -> list[tuple[int, ...]]:
    start, size = struct.calcsize(_HEAD), struct.calcsize(_TALLY)
    games = range(len(sheet.games) if sheet.folded else 0)
    return [struct.unpack_from(_TALLY, sheet.folded, start + size * game) for game in games]


def _three(sides: list[int]) -> list[int]:
    return (sides + [0])[:3]
