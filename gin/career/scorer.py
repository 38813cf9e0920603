"""Enters a finished hand or game wherever it counts: statistics, duels, rating, tour and trophies."""

from __future__ import annotations

from gin.career.deeds import of_game, of_hand
from gin.career.head_to_head import add_to_duel
from gin.career.lists import keep_rows, rows_of
from gin.career.rating import rate, rated
from gin.career.statistics import count_game, count_hand
from gin.career.tour import meet
from gin.career.trophies import award
from gin.engine.rules import DRAWN, GIN, UNDERCUT
from gin.play.game import TOUR
from gin.robot.rivals import rating_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.outcome import Outcome
    from gin.play.game import Game
    from gin.save.profile import Profile


def enter_hand(profile: Profile, game: Game, outcome: Outcome) -> None:
    """While it is still the hand in play."""
    setup, match, seat, ending = game.setup, game.match, outcome.winning_seat, outcome.ending
    won = ending != DRAWN
    figures = 1, 0, won, won and ending >= GIN, ending == UNDERCUT, outcome.points
    add_to_duel(profile, setup, match.seats[seat], match.seats[1 - seat], figures)
    people = [player in setup.people() for player in match.seats]
    if sum(people) == 1:
        count_hand(profile.records, setup, match, outcome)
        award(profile, of_hand(match.hand.views[people[1]], outcome))


def enter_game(profile: Profile, game: Game) -> None:
    """Unfinished, it is lost. Between people it then counts for nobody, as either may have given up."""
    setup, match, sheet = game.setup, game.match, game.match.sheet
    people = setup.people()
    for winner in people:
        for loser in people:
            if match.side(winner) == sheet.winner != match.side(loser):
                add_to_duel(profile, setup, winner, loser, (0, 1))
    sides = {match.side(player) for player in people}
    if len(sides) != 1:
        return
    side = sides.pop()
    rivals = [player for player in range(setup.players) if match.side(player) != side]
    rival = max((rating_of(setup.levels[player]), setup.levels[player], player) for player in rivals)[2]
    level, won = setup.levels[rival], sheet.winner == side
    count_game(profile.records, level, won, bool(game.helped))
    add_to_duel(profile, setup, *((people[0], rival) if won else (rival, people[0])), (0, 1))
    scores = [sum(tally.totals[each] for tally in sheet.games) for each in (side, match.side(rival))]
    games = rows_of(profile, "games") + [
        [level, won | bool(game.helped) << 1 | (not game.over) << 2] + scores
    ]
    keep_rows(profile, "games", games)
    if rated(game):
        rate(profile, game)
    if game.kind == TOUR:
        meet(profile, level, won)
    if won:
        award(profile, of_game(game, side, sum(row[1] & 1 for row in games[-5:])))
