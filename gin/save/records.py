"""Statistics against each level, and writing finished hands and games into them."""

from __future__ import annotations

import struct

from gin.engine.cards import held_of
from gin.engine.melds import deadwood
from gin.engine.rules import DRAWN, GIN, UNDERCUT
from gin.save.layout import HELPED, RECORD
from gin.save.setup import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.match import Match
    from gin.engine.outcome import Outcome
    from gin.save.game import Game
    from gin.save.setup import Setup

# Places in a record. The last two add up the deadwood dealt to the person and to the robot.
GAMES, GAMES_WON, HANDS, HANDS_WON, GINS, UNDERCUTS, BEST_HAND, STREAK, BEST_STREAK, DEALT, DEALT_THEM = (
    range(11)
)
_SIZE = struct.calcsize(RECORD)


def read(records: bytearray, level: int) -> list[int]:
    return list(struct.unpack_from(RECORD, records, level * _SIZE))


def helped(records: bytearray, level: int) -> tuple[int, ...]:
    """(the games with a hint or the guard, those of them that were won). They are among the record's."""
    return struct.unpack_from(HELPED, records, 4 * (_SIZE + level))


def _write(records: bytearray, level: int, record: list[int]) -> None:
    # A full record stops counting, so that its shares and averages stay true.
    if max(record[:DEALT]) <= 0xFFFF:
        struct.pack_into(RECORD, records, level * _SIZE, *record)


def first_page(records: bytearray, opponent: int) -> int:
    """The present opponent's level, unless no hand was played against it. Then the most played."""
    hands = [read(records, level)[HANDS] for level in range(len(records) // _SIZE)]
    return (
        max(opponent, 0) if not any(hands) or (opponent >= 0 and hands[opponent]) else hands.index(max(hands))
    )


def average_dealt(record: list[int]) -> tuple[int, int]:
    """In tenths: the deadwood that a hand has begun with, for the person and for the robot."""
    hands = record[HANDS]
    return (10 * record[DEALT] + hands // 2) // hands, (10 * record[DEALT_THEM] + hands // 2) // hands


def count_hand(records: bytearray, setup: Setup, match: Match, outcome: Outcome) -> None:
    """A hand counts if a person played it against a robot."""
    levels = [setup.levels[player] for player in match.seats]
    if levels.count(PERSON) != 1:
        return
    seat = levels.index(PERSON)
    record = read(records, levels[1 - seat])
    record[HANDS] += 1
    for place, start in ((DEALT, 10 * seat), (DEALT_THEM, 10 - 10 * seat)):
        record[place] += deadwood(*held_of(match.hand.deck[start : start + 10]))
    if outcome.ending != DRAWN and outcome.winning_seat == seat:
        record[HANDS_WON] += 1
        record[GINS] += outcome.ending >= GIN
        record[UNDERCUTS] += outcome.ending == UNDERCUT
        record[BEST_HAND] = max(record[BEST_HAND], outcome.points)
    _write(records, levels[1 - seat], record)


def count_game(records: bytearray, game: Game) -> None:
    """Counts against the strongest opponent, if people are on one side only. Unfinished, it is lost."""
    match, setup = game.match, game.setup
    sides = {match.side(player) for player in setup.people()}
    if len(sides) != 1:
        return
    level = max(setup.levels[player] for player in range(setup.players) if match.side(player) not in sides)
    won = match.sheet.winner in sides
    record = read(records, level)
    record[GAMES] += 1
    record[GAMES_WON] += won
    record[STREAK] = record[STREAK] + 1 if won else 0
    record[BEST_STREAK] = max(record[BEST_STREAK], record[STREAK])
    _write(records, level, record)
    if game.helped and read(records, level) == record:
        games, games_won = helped(records, level)
        struct.pack_into(HELPED, records, 4 * (_SIZE + level), games + 1, games_won + won)
