"""Both sides' figures, between the player and all the robots, and between people by their initials."""

from __future__ import annotations

from gin.career.lists import keep_rows, place_of, rows_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.career.lists import Row
    from gin.play.setup import Setup
    from gin.save.profile import Profile


LONG_RECORD = 3  # Games. Only the player can drop a pair who have played so many.


def make_room(profile: Profile, pairs: list[Row]) -> bool:
    """For one more pair, by dropping the shortest record if need be. False if all are long."""
    if len(pairs) < place_of(profile.career, "people")[3]:
        return True
    games, _, place = min((row[2] + row[7], row[1], place) for place, row in enumerate(pairs))
    if games < LONG_RECORD:
        pairs.pop(place)
    return games < LONG_RECORD


def add_to_duel(profile: Profile, setup: Setup, winner: int, loser: int, figures: Sequence[int]) -> None:
    """`figures` are the hands played, and the winner's games, hands, gins, undercuts and points.

    A row has the hands played, and then those five for each side: the person first, or else by initials.
    """
    robots = [setup.levels[player] >= 0 for player in (winner, loser)]
    if all(robots):
        return
    if any(robots):
        name, second, key = "totals", robots[0], []
    else:
        initials = [(setup.initials[player] + "   ")[:3] for player in (winner, loser)]
        name, second, key = "people", initials[0] > initials[1], ["".join(sorted(initials)).encode()]
    rows = rows_of(profile, name)
    row = ([row for row in rows if row[:-11] == key] or [key + [0] * 11])[0]
    others = [other for other in rows if other is not row]
    if key and not make_room(profile, others):
        return
    for place, figure in enumerate(figures):
        row[place - 11 + 5 * (second and place > 0)] += figure
    # A full row stops counting, so that its averages stay true.
    if max(row[-11:-6] + row[-5:-1]) <= 0xFFFF and max(row[-6], row[-1]) < 1 << 29:
        keep_rows(profile, name, others + [row])
