"""Enters a finished hand, game or review wherever it counts: the records, the rating, the tour, trophies."""

from __future__ import annotations

from gin.career.deeds import trophies_for_game, trophies_for_hand
from gin.career.head_to_head import count_game_between, count_hand_between
from gin.career.latest_games import add_to_latest
from gin.career.rating import rate, rated
from gin.career.statistics import count_game, count_hand
from gin.career.tour import meet
from gin.career.trophies import FAULTLESS, award
from gin.coach.progress import Progress, count_review, save_progress
from gin.play.game import LINKED, SET, TOUR, lone_seat
from gin.robot.rivals import rating_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.coach.review import Review
    from gin.engine.outcome import Outcome
    from gin.play.game import Game
    from gin.save.profile import Profile


def enter_hand(profile: Profile, game: Game, outcome: Outcome) -> None:
    """While it is still the hand in play."""
    setup, match, seat = game.setup, game.match, outcome.winning_seat
    count_hand_between(profile, setup, match.seats[seat], match.seats[1 - seat], outcome)
    people = [player in setup.people() for player in match.seats]
    if sum(people) == 1 and game.kind != LINKED:
        count_hand(profile.records, setup, match, outcome)
        award(profile, trophies_for_hand(match.hand.views[people.index(True)], outcome))


def enter_game(profile: Profile, game: Game) -> None:
    """Unfinished, it is lost. Between people it then counts for nobody, as either may have given up."""
    setup, match, sheet = game.setup, game.match, game.match.sheet
    people = [0, 1] if game.kind == LINKED else setup.people()
    for winner in people:
        for loser in people:
            if match.side(winner) == sheet.winner != match.side(loser):
                count_game_between(profile, setup, winner, loser)
    sides = {match.side(player) for player in people}
    if len(sides) != 1:
        return
    side = sides.pop()
    rivals = [player for player in range(setup.players) if match.side(player) != side]
    # It counts against the strongest of them.
    _, level, rival = max(
        (rating_of(setup.levels[player]), setup.levels[player], player) for player in rivals
    )
    won = sheet.winner == side
    winner, loser = (people[0], rival) if won else (rival, people[0])
    count_game(profile.records, level, won, bool(game.helped))
    count_game_between(profile, setup, winner, loser)
    add_to_latest(profile, game, side, rival)
    if rated(game):
        rate(profile, game)
    if game.kind == TOUR:
        meet(profile, level, won, game.event.seasoned)
    if won:
        award(profile, trophies_for_game(profile, game, side))


def enter_review(profile: Profile, game: Game, review: Review) -> None:
    """A hand counts in the coach's figures once, and only where they are one person's."""
    if game.last_reviewed or lone_seat(game) < 0:
        return
    game.last_reviewed, progress = True, Progress(profile.coach)
    count_review(progress, bytes(game.match.sheet.lines), review.sound, review.decisions, review.mistakes)
    if review.sound == review.decisions >= 10 and not game.helped and game.kind != SET:
        award(profile, [FAULTLESS])
    save_progress(profile, progress)
