"""A set of duplicate gin: six deals, each a game of its own that is scored against par."""

from __future__ import annotations

import struct

from gin.career.lists import BEST_SETS, SET_CARDS, keep_rows, rows_of
from gin.career.trophies import ABOVE_PAR, award
from gin.duplicate.codes import deal_of
from gin.engine.outcome import Outcome
from gin.play.game import DEALS_IN_A_SET, SET, Event, Game, lone_seat, note_last_hand
from gin.play.setup import Setup
from gin.robot.choose import decide
from gin.robot.levels import CLUB, EXPERT, PERSON
from gin.robot.style import STYLE_SIZE
from gin.save.bookmark import SET_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gin.career.lists import Row
    from gin.save.profile import Profile

_CARD = "<HB"  # The bookmark's details for a set's card: the set's number, and whether a showdown led there.


def game_of(number: int, index: int) -> Game:
    """Against Bolt, at 0 to 0 and as strangers, so that each deal is the same for everybody."""
    setup = Setup()
    setup.levels[:2] = [PERSON, CLUB]
    game = Game(setup, (index % 2, 1 - index % 2), deal_of(number, index))
    game.event = Event(SET, 0, number)
    return game


def play_for_par(number: int, index: int) -> Generator[None, None, Game]:
    """A deal played out with the expert in the person's seat. Each robot is given only its own view."""
    game = game_of(number, index)
    hand = game.match.hand
    levels = [game.setup.levels[player] if player else EXPERT for player in game.match.seats]
    while not hand.over:
        hand.play((yield from decide(hand.view, levels[hand.view.seat], bytes(STYLE_SIZE))))
        yield
    note_last_hand(game)
    return game


def score_deal(profile: Profile, for_par: Game) -> None:
    """Of the set on the table. Then it deals the next, or closes the set."""
    game = profile.game
    assert game
    event, helped = game.event, game.helped
    event.scored.append((_points_made(game), _points_made(for_par)))
    if len(event.scored) < DEALS_IN_A_SET:
        profile.game = game = game_of(event.set_number, len(event.scored))
        game.event, game.helped = event, helped
    else:
        _keep_card(profile, event, helped)
        if not helped:
            _keep_best(profile, event)
    profile.save()


def with_gains(scored: list[tuple[int, ...]]) -> list[tuple[int, int, int]]:
    """(points, par, the gain on par) of each deal, and last of them all together."""
    total = sum(points for points, _ in scored), sum(par for _, par in scored)
    return [(points, par, points - par) for points, par in scored + [total]]


def best_results(profile: Profile) -> list[Row]:
    """[a set's number, the best gain on its par] for the latest sets, the newest first."""
    return list(reversed(rows_of(profile, BEST_SETS)))


def best_result(profile: Profile, number: int) -> int | None:
    for other, gain in rows_of(profile, BEST_SETS):
        if other == number:
            return gain
    return None


def finished_sets(profile: Profile) -> list[int]:
    """The numbers of those that have a card or a best result, the newest first."""
    numbers: list[int] = []
    for row in reversed(rows_of(profile, BEST_SETS) + rows_of(profile, SET_CARDS)):
        if row[0] not in numbers:
            numbers.append(row[0])
    return numbers


def kept_card(profile: Profile, number: int) -> tuple[list[tuple[int, ...]], int]:
    """(each deal's points and par, whether there was help), from when this set was last finished."""
    for row in rows_of(profile, SET_CARDS):
        if row[0] == number:
            return [(row[at], row[at + 1]) for at in range(2, len(row), 2)], row[1]
    return [], 0


def mark_card(profile: Profile, number: int, in_play: bool) -> None:
    profile.mark(SET_CARD, struct.pack(_CARD, number, in_play))


def marked_card(details: bytes) -> tuple[int, ...]:
    """(number, in_play)."""
    return struct.unpack_from(_CARD, details)


def _points_made(game: Game) -> int:
    """In the person's seat."""
    return Outcome(game.last_hand()).points_for(lone_seat(game))


def _keep_card(profile: Profile, event: Event, helped: int) -> None:
    """A hand of a set is worth 123 at most, so a byte holds each figure."""
    figures = [min(max(figure, -127), 127) for deal in event.scored for figure in deal]
    others = [row for row in rows_of(profile, SET_CARDS) if row[0] != event.set_number]
    keep_rows(profile, SET_CARDS, others + [[event.set_number, helped] + figures])


def _keep_best(profile: Profile, event: Event) -> None:
    (_, _, gain), number = with_gains(event.scored)[-1], event.set_number
    best = best_result(profile, number)
    others = [row for row in rows_of(profile, BEST_SETS) if row[0] != number]
    keep_rows(profile, BEST_SETS, others + [[number, gain if best is None else max(gain, best)]])
    if gain > 0:
        award(profile, [ABOVE_PAR])
