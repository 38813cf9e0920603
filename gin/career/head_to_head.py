"""Both sides' figures, between the player and all the robots, and between people by their initials.

A row is the hands played, and then each `Side`: the person first, or else by initials. A pair's row begins
with the initials, three letters each.
"""

from __future__ import annotations

from gin.career.lists import AGAINST_ROBOTS, MOST_ROWS, PAIRS, keep_rows, rows_of
from gin.engine.rules import DRAWN, GIN, UNDERCUT
from gin.engine.sheet import NOBODY
from gin.robot.levels import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.career.lists import Row
    from gin.engine.outcome import Outcome
    from gin.engine.sheet import Sheet
    from gin.play.setup import Setup
    from gin.save.profile import Profile

LONG_RECORD = 3  # Games. Only the player can drop a pair who have played so many.
_FIGURES = 11  # In a row.


class Side:
    def __init__(self, name: str, hands_played: int, figures: Sequence[int]) -> None:
        self.name = name
        self.games, self.hands, self.gins, self.undercuts, self.points = figures
        self.tenths_a_hand = (10 * self.points + hands_played // 2) // max(hands_played, 1)


class HeadToHead:
    def __init__(self, names: Sequence[str], figures: Sequence[int]) -> None:
        self.hands = hands = figures[0]
        self.first, self.second = Side(names[0], hands, figures[1:6]), Side(names[1], hands, figures[6:])
        self.games = self.first.games + self.second.games


def against_robots(profile: Profile) -> HeadToHead:
    return HeadToHead(("You", "Robots"), (rows_of(profile, AGAINST_ROBOTS) or [[0] * _FIGURES])[0])


def pairs_of(profile: Profile) -> list[HeadToHead]:
    """Those who played longest ago come first."""
    return [HeadToHead((_name(row[0][:3]), _name(row[0][3:])), row[1:]) for row in rows_of(profile, PAIRS)]


def room_for_a_pair(profile: Profile) -> bool:
    return _make_room(rows_of(profile, PAIRS))


def forget_pair(profile: Profile, pair: int) -> None:
    rows = rows_of(profile, PAIRS)
    keep_rows(profile, PAIRS, rows[:pair] + rows[pair + 1 :])
    profile.save()


def count_hand_between(profile: Profile, setup: Setup, winner: int, loser: int, outcome: Outcome) -> None:
    _add(profile, setup, winner, loser, _figures_of_hand(outcome.ending, outcome.points))


def count_game_between(profile: Profile, setup: Setup, winner: int, loser: int) -> None:
    _add(profile, setup, winner, loser, (0, 1))


def count_sheet(profile: Profile, setup: Setup, sheet: Sheet, times: int = 1) -> None:
    """A game with real cards, if it is finished. -1 `times` takes it out again.

    Its hands count only between two, as a sheet does not say whom each was won from.
    """
    for player in range(setup.players if sheet.winner != NOBODY else 0):
        figures = [0, player % sheet.sides == sheet.winner, 0, 0, 0, 0]
        for index in range(len(sheet) if setup.players == 2 else 0):
            side, ending, points = sheet.line(index)
            if side == player:
                figures = [sum(both) for both in zip(figures, _figures_of_hand(ending, points))]
        for other in range(setup.players):
            if other % sheet.sides != player % sheet.sides and any(figures):
                _add(profile, setup, player, other, [times * figure for figure in figures])


def _figures_of_hand(ending: int, points: int) -> tuple[int, ...]:
    won = ending != DRAWN
    return 1, 0, won, won and ending >= GIN, ending == UNDERCUT, points


def _add(profile: Profile, setup: Setup, winner: int, loser: int, figures: Sequence[int]) -> None:
    """`figures` are the hands played, and then what the winner's side gains."""
    robots = [setup.levels[player] > PERSON for player in (winner, loser)]
    if all(robots):
        return
    if any(robots):
        which, second, key = AGAINST_ROBOTS, robots[0], []
    else:
        initials = [(setup.initials[player] + "   ")[:3] for player in (winner, loser)]
        which, second, key = PAIRS, initials[0] > initials[1], ["".join(sorted(initials)).encode()]
    rows = rows_of(profile, which)
    row = ([row for row in rows if row[:-_FIGURES] == key] or [key + [0] * _FIGURES])[0]
    others = [other for other in rows if other is not row]
    if key and not _make_room(others):
        return
    for place, figure in enumerate(figures):
        row[place - _FIGURES + 5 * (second and place > 0)] += figure
    if min(row[-_FIGURES:]) < 0:
        return  # The record has been cleared since, so there is nothing to take out.
    # A full row stops counting, so that its averages stay true.
    if max(row[-_FIGURES:-6] + row[-5:-1]) <= 0xFFFF and max(row[-6], row[-1]) < 1 << 29:
        keep_rows(profile, which, others + [row] * any(row[-_FIGURES:]))


def _make_room(pairs: list[Row]) -> bool:
    """For one more pair, by dropping the shortest record if need be. False if all are long."""
    if len(pairs) < MOST_ROWS[PAIRS]:
        return True
    games, _, place = min((row[2] + row[7], row[1], place) for place, row in enumerate(pairs))
    if games < LONG_RECORD:
        pairs.pop(place)
    return games < LONG_RECORD


def _name(initials: bytes) -> str:
    return "".join([chr(letter) for letter in initials if ord("0") <= letter <= ord("Z")])
