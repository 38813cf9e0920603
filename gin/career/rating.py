"""The player's rating. It is on Elo's scale, which the robots' own ratings fix."""

from __future__ import annotations

from micropython import const

from gin.career.lists import RATINGS, keep_rows, rows_of
from gin.play.game import AFTER_A_SCORE, LINKED
from gin.robot.levels import PERSON
from gin.robot.rivals import rating_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.game import Game
    from gin.save.profile import Profile

_NEWCOMER = const(1000)
_DOUBLING = const(120)  # The lead that doubles the odds. 400 makes them ten to one.
_STAKE = const(24)  # The most that a full game can move it. Twice that for the first ten.


def ratings(profile: Profile) -> list[int]:
    """After each of the latest rated games. The last is today's."""
    return [rating for (rating,) in rows_of(profile, RATINGS)] or [_NEWCOMER]


def last_change(profile: Profile) -> int | None:
    history = ratings(profile)
    return history[-1] - history[-2] if history[1:] else None


def rated(game: Game) -> bool:
    """Help that comes once there is a score forfeits a gain. It is no way out of a loss."""
    people = game.setup.people()
    if len(people) != 1 or game.kind == LINKED:
        return False
    lost = game.match.sheet.winner != game.match.side(people[0])
    return not game.helped or (lost and game.helped == AFTER_A_SCORE)


def rate(profile: Profile, game: Game) -> None:
    keep_rows(profile, RATINGS, [[rating] for rating in ratings(profile) + [rating_after(profile, game)]])


def rating_after(profile: Profile, game: Game) -> int:
    """A side is as strong as its players on average. An unfinished game is lost."""
    history, setup, sheet = ratings(profile), game.setup, game.match.sheet
    strengths, own = [0] * sheet.sides, game.match.side(setup.people()[0])
    for player, level in enumerate(setup.levels[: setup.players]):
        strength = history[-1] if level == PERSON else rating_of(level, game.event.seasoned)
        strengths[game.match.side(player)] += strength * sheet.sides // setup.players
    odds = [_odds(strength - strengths[own]) for strength in strengths]
    surprise = 1000 * (sheet.winner == own) - 1000 * odds[own] // sum(odds)
    # A short game is more a matter of luck, so it counts for less.
    stake = _STAKE * (1 + (len(history) <= 10)) * min(max(sheet.target, 25), 100)
    change = max((abs(surprise) * stake + 50_000) // 100_000, 1) * (1 if sheet.winner == own else -1)
    return min(max(history[-1] + change, 100), 3000)


def _odds(lead: int) -> int:
    """In proportion to 2 ** (lead / _DOUBLING), within 0.4%. Floats would round differently on a board."""
    doublings, rest = divmod(min(max(lead, -720), 720) + 720, _DOUBLING)
    return _DOUBLING**2 + rest * (79 + rest * 41 // _DOUBLING) << doublings
