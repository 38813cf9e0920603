"""A set of duplicate gin: six deals, each a game of its own that is scored against par.

Its event is the kind, the set's number, and for each deal that has been scored, the player's points and par.
"""

from __future__ import annotations

import struct

from gin.career.lists import keep_rows, rows_of
from gin.career.trophies import BEAT_PAR, award
from gin.duplicate.codes import deal_of
from gin.play.game import SET, Game
from gin.play.setup import Setup
from gin.robot.choose import decide
from gin.robot.levels import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gin.engine.hand import Hand
    from gin.save.profile import Profile


def number_of(event: bytes) -> int:
    return event[1] | event[2] << 8


def results(event: bytes) -> list[tuple[int, ...]]:
    """(the player's points, par) of each deal that has been scored."""
    return [struct.unpack_from("<2h", event, at) for at in range(3, len(event), 4)]


def game_of(number: int, index: int) -> Game:
    """Against Bolt, at 0 to 0 and as strangers, so that each deal is the same for everybody."""
    setup = Setup()
    setup.levels[:2] = [PERSON, 2]
    game = Game(setup, (index % 2, 1 - index % 2), deal_of(number, index))
    game.event = struct.pack("<BH", SET, number)
    return game


def play_out(game: Game) -> Generator[None, None, Hand]:
    """A deal to its end, for par: the expert has the person's seat. Each robot is given only its own view."""
    hand, levels = game.match.hand, [game.setup.levels[1] if player else 3 for player in game.match.seats]
    while not hand.over:
        hand.play((yield from decide(hand.view, levels[hand.view.seat], bytes(4))))
        yield
    return hand


def score_deal(profile: Profile, points: int, par: int) -> None:
    """Of the set on the table. Then it deals the next, or closes the set."""
    game = profile.game
    assert game
    event, helped = game.event + struct.pack("<2h", points, par), game.helped
    number, scored = number_of(event), results(event)
    if len(scored) < 6:
        game = game_of(number, len(scored))
    elif not helped:
        total, rows = sum(points - par for points, par in scored), rows_of(profile, "sets")
        best = max([total] + [row[1] for row in rows if row[0] == number])
        keep_rows(profile, "sets", [row for row in rows if row[0] != number] + [[number, best]])
        award(profile, (total > 0) << BEAT_PAR)
    game.event, game.helped, profile.game = event, helped, game
    profile.save()
