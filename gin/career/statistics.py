"""Statistics against each robot, and writing finished hands and games into them."""

from __future__ import annotations

import struct

from gin.engine.cards import held_of
from gin.engine.melds import deadwood
from gin.engine.rules import DRAWN, GIN, UNDERCUT
from gin.robot.levels import PERSON
from gin.save.layout import HELPED, RECORD, record_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.match import Match
    from gin.engine.outcome import Outcome
    from gin.play.setup import Setup

# Places in a record. The last two add up the deadwood dealt to the person and to the robot.
GAMES, GAMES_WON, HANDS, HANDS_WON, GINS, UNDERCUTS, BEST_HAND, STREAK, BEST_STREAK, DEALT, DEALT_THEM = (
    range(11)
)
_SIZE = struct.calcsize(RECORD)


def _figures(records: bytearray, level: int, form: str) -> list[int]:
    at = record_at(level, form)
    return list(struct.unpack_from(form, records[at : at + _SIZE] + bytes(_SIZE)))


def record_of(records: bytearray, level: int) -> list[int]:
    return _figures(records, level, RECORD)


def helped(records: bytearray, level: int) -> list[int]:
    """[the games with a hint or the guard, those of them that were won]. They are among the record's."""
    return _figures(records, level, HELPED)


def _write(records: bytearray, level: int, record: list[int]) -> bool:
    """A full record stops counting, so that its shares and averages stay true."""
    room = max(record[:DEALT]) <= 0xFFFF
    if room:
        records.extend(bytes(max(record_at(level, HELPED) + 4 - len(records), 0)))
        struct.pack_into(RECORD, records, record_at(level, RECORD), *record)
    return room


def first_page(records: bytearray, opponent: int, levels: list[int]) -> int:
    """The present opponent, unless no hand was played against it. Then the most played of `levels`."""
    hands = [record_of(records, level)[HANDS] for level in levels]
    if opponent in levels and (hands[levels.index(opponent)] or not any(hands)):
        return opponent
    return levels[hands.index(max(hands))]


def average_dealt(record: list[int]) -> tuple[int, int]:
    """In tenths: the deadwood that a hand has begun with, for the person and for the robot."""
    hands = record[HANDS]
    return (10 * record[DEALT] + hands // 2) // hands, (10 * record[DEALT_THEM] + hands // 2) // hands


def count_hand(records: bytearray, setup: Setup, match: Match, outcome: Outcome) -> None:
    """Of a hand that a person played against a robot."""
    levels = [setup.levels[player] for player in match.seats]
    seat = levels.index(PERSON)
    record = record_of(records, levels[1 - seat])
    record[HANDS] += 1
    for place, start in ((DEALT, 10 * seat), (DEALT_THEM, 10 - 10 * seat)):
        record[place] += deadwood(*held_of(match.hand.deck[start : start + 10]))
    if outcome.ending != DRAWN and outcome.winning_seat == seat:
        record[HANDS_WON] += 1
        record[GINS] += outcome.ending >= GIN
        record[UNDERCUTS] += outcome.ending == UNDERCUT
        record[BEST_HAND] = max(record[BEST_HAND], outcome.points)
    _write(records, levels[1 - seat], record)


def count_game(records: bytearray, level: int, won: bool, with_help: bool) -> None:
    record = record_of(records, level)
    record[GAMES] += 1
    record[GAMES_WON] += won
    record[STREAK] = record[STREAK] + 1 if won else 0
    record[BEST_STREAK] = max(record[BEST_STREAK], record[STREAK])
    if _write(records, level, record) and with_help:
        games, games_won = helped(records, level)
        struct.pack_into(HELPED, records, record_at(level, HELPED), games + 1, games_won + won)
