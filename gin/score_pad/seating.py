"""Whose deal it is on the score pad."""

from __future__ import annotations

from gin.engine.match import seats_after

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.sheet import Sheet
    from gin.score_pad.evening import Evening


def seats_due(evening: Evening, sheet: Sheet) -> tuple[int, int]:
    """The sides (non-dealer, dealer) of the next hand. `sheet` is that of the game in play."""
    first, dealer = evening.seats
    for hands in range(evening.seated_at + 1, len(sheet) + 1):
        first, dealer = seats_after(sheet, hands, (first, dealer))
    return first % sheet.sides, dealer % sheet.sides


def turn_seats(evening: Evening, sheet: Sheet, way: int) -> None:
    """To the next way of seating the sides, for players who have cut for the deal or gone out of turn."""
    sides = range(sheet.sides)
    choices = [(first, dealer) for dealer in sides for first in sides if first != dealer]
    evening.seats = choices[(choices.index(seats_due(evening, sheet)) + way) % len(choices)]
    evening.seated_at = len(sheet)


def seat_players(evening: Evening, sheet: Sheet, one: int, other: int) -> None:
    """These two are playing the next hand, whoever was due to."""
    seats = seats_due(evening, sheet)
    if one not in seats or other not in seats:
        evening.seats = (one, other) if seats[0] == one or seats[1] == other else (other, one)
        evening.seated_at = len(sheet)
