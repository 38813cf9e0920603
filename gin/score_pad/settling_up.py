"""What an evening's games come to, and who owes whom."""

from __future__ import annotations

from gin.engine.sheet import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.score_pad.evening import Evening


class Account:
    """`games` has (the winner or NOBODY, each side's points) for each game that has a hand.

    A finished game counts with its bonuses, and any other as it stands.
    """

    def __init__(self, evening: Evening) -> None:
        self.games: list[tuple[int, list[int]]] = []
        sides = range(len(evening.setup.side_names()))
        for game in range(len(evening.games) - (not evening.games[-1])):
            sheet = evening.sheet(game)
            points = [
                sum(
                    tally.totals[side] if tally.winner == NOBODY else tally.final(sheet.rules, side)
                    for tally in sheet.games
                )
                for side in sides
            ]
            self.games.append((sheet.winner, points))
        self.won = [sum(winner == side for winner, _ in self.games) for side in sides]
        self.totals = [sum(points[side] for _, points in self.games) for side in sides]

    def debts(self) -> list[tuple[int, int, int]]:
        """(who pays, whom, how many points). Each side pays the difference to each that has more."""
        totals = list(enumerate(self.totals))
        return [(payer, paid, more - less) for payer, less in totals for paid, more in totals if more > less]
