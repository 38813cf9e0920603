"""Joins small parts, wherever the imports that this saves outweigh the code that is loaded for nothing."""

from collections.abc import Iterable
from itertools import combinations
from math import fsum, inf

from .program import Definition

# Costs are in bytes that a board could read in the same time. It collects its garbage after every import.
_IMPORT = 5000
_FILE = 4000  # For the drive's room and the name that each part takes.
_ROOM = 80  # For a byte more in the largest screen, which decides how much room there is to spare.
_THINKING = 2000  # A screen that borrows the robot or the coach also needs more room for their work.
_FOR_GOOD = 2  # How much dearer that is for a byte that is never dropped.
# An import counts so many times where a player waits most: in the start, in lent work, and in these screens.
_OFTEN = 2
_MUCH_USED = ("gin.ui.screens.home.title:title", "gin.ui.screens.game.play:play")
# As sizes, what these screens hold beyond what the table does.
_HELD = {"gin.ui.screens.coach.review:review": 3000}
_LARGEST_SCREEN = 13_000  # No join takes a screen's own parts beyond this size.
# These find the table's parts loaded already, so they have no say in joining them.
_AT_THE_TABLE = ("gin.ui.linking.friend:", "gin.ui.coaching.prompts:")
# The link costs no heap until it is used, so its code is joined to no other.
LINK_CODE = ("gin/link/", "gin/ui/linking/", "gin/ui/screens/friend/", "lib/handheld/port.py")


class Part:
    """`users` are the loaded functions that need it. It has none if it stays."""

    def __init__(self, definitions: set[Definition], users: frozenset[str] = frozenset()) -> None:
        self.definitions, self.users = definitions, users
        self.size = sum(len(each.nodes) + sum(map(len, each.strings)) for each in definitions)  # About.
        self.needs = {self}  # With all that it imports, directly or not.
        self.of_the_link = any(
            each.place.startswith(LINK_CODE) and each.symbols[0][0] != ":" for each in definitions
        )


def merged(parts: list[Part], shell: Part, borrows: dict[str, set[str]]) -> list[Part]:
    """Each comes after those that it needs. Some go to the `shell`, which is never loaded again.

    `borrows` has each screen, with the generators that are lent to it. Any other user is a step of the start.
    """
    homes = {symbol: part for part in parts for each in part.definitions for symbol in each.symbols}
    for part in sorted(parts, key=lambda part: -len(part.users)):
        for symbol in {symbol for each in part.definitions for symbol in each.needs} & homes.keys():
            part.needs |= homes[symbol].needs
    guests = {user for part in parts for user in part.users if user.startswith(_AT_THE_TABLE)}
    borrows = {screen: lent - guests for screen, lent in borrows.items()}
    lent, peaks = set().union(*borrows.values()), _peaks(parts, borrows)
    largest = max(peaks.values(), default=0)
    room: dict[str, float] = {}
    loads: dict[str, int] = {}

    def reckon_room() -> None:
        """Each join makes some screens larger, and so the next byte dearer for them."""
        loads.update(_loads(parts, borrows))
        for user, peak in _peaks(parts, borrows).items():
            if user not in lent:
                room[user] = _ROOM * (peak / largest) ** 6

    def imports(users: Iterable[str]) -> int:
        """What one more import for each of them costs."""
        return sum(_IMPORT * (_OFTEN if user not in borrows or user in _MUCH_USED else 1) for user in users)

    def cost(user: str, wanted: Part) -> float:
        """Of needing this part too, once it is joined to one that the user has."""
        more = [part for part in wanted.needs if user not in part.users]
        size = sum(part.size for part in more)
        if loads.get(user, 0) + size > _LARGEST_SCREEN:
            return inf
        return imports([user]) * (len(more) - 1) + size * (0.5 + room.get(user, _ROOM))

    def gain(one: Part, other: Part) -> float:
        if one.of_the_link != other.of_the_link:
            return 0
        mine, theirs = (part.users if part.of_the_link else part.users - guests for part in (one, other))
        if other is shell:
            waste = one.size * fsum(0.02 + room[user] for user in room if user not in one.users)
            return imports(mine) - _FOR_GOOD * waste if one.needs == {one} and mine <= peaks.keys() else 0
        if any({one, other} & part.needs for part in (one.needs | other.needs) - {one, other}):
            return 0  # A third part lies between them, and would import in a circle.
        waste = fsum(cost(user, other if user in one.users else one) for user in mine ^ theirs)
        return _FILE + imports(mine & theirs) - waste

    reckon_room()
    while True:
        pairs = [(part, shell) for part in parts] + [
            pair for pair in combinations(parts, 2) if pair[0].users & pair[1].users
        ]
        best = sorted(((gain(*pair), pair) for pair in pairs), key=lambda entry: -entry[0])
        if not best or best[0][0] <= 0:
            return sorted(parts, key=lambda part: len(part.needs))
        for expected, (one, other) in best:  # Until a join has changed what the next would gain.
            if expected < max(best[0][0] / 2, 1):
                break
            if one in parts and other in (*parts, shell) and gain(one, other) >= expected:
                _join(one, other, parts)
                reckon_room()


def _loads(parts: list[Part], users: Iterable[str]) -> dict[str, int]:
    return {user: sum(part.size for part in parts if user in part.users) for user in users}


def _peaks(parts: list[Part], borrows: dict[str, set[str]]) -> dict[str, int]:
    """The most that each screen has loaded at once."""
    loads = _loads(parts, borrows)
    return {
        user: loads[user] + _HELD.get(user, 0) + max((loads[each] + _THINKING for each in lent), default=0)
        for user, lent in borrows.items()
    }


def _join(part: Part, into: Part, parts: list[Part]) -> None:
    parts.remove(part)
    into.definitions |= part.definitions
    into.size += part.size
    if into in parts:
        into.users, into.needs = into.users | part.users, (into.needs | part.needs) - {part}
        for needed in into.needs:
            needed.users |= into.users
    for other in parts:
        if other.needs & {part, into}:
            other.needs = other.needs - {part} | (into.needs if into in parts else set())
