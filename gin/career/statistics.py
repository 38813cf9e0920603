"""The player's record against each robot."""

from __future__ import annotations

import struct

from gin.engine.cards import held_of
from gin.engine.melds import deadwood
from gin.engine.rules import DRAWN, GIN, UNDERCUT
from gin.robot.levels import EXPERT, LEVELS, PERSON, ROBOT_NAMES
from gin.save.layout import check

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.match import Match
    from gin.engine.outcome import Outcome
    from gin.play.setup import Setup

_RECORD = "<9H2I"
_HELPED = "<2H"


class Record:
    """`dealt` and `dealt_them` add up the deadwood that hands have begun with.

    The `helped` games had a hint or the guard, and are among the `games`.
    """

    def __init__(self, records: bytearray, level: int) -> None:
        self.level = level
        figures = _figures(records, level, _RECORD)
        self.games, self.games_won, self.hands, self.hands_won, self.gins, self.undercuts = figures[:6]
        self.best_hand, self.streak, self.best_streak, self.dealt, self.dealt_them = figures[6:]
        self.helped, self.helped_won = _figures(records, level, _HELPED)
        self.games_lost = self.games - self.games_won
        self.unaided, self.unaided_won = self.games - self.helped, self.games_won - self.helped_won


def keep_record(records: bytearray, record: Record) -> None:
    """A full record stops counting, so that its shares and averages stay true."""
    counts = [record.games, record.games_won, record.hands, record.hands_won, record.gins, record.undercuts]
    counts += [record.best_hand, record.streak, record.best_streak]
    if max(counts) <= 0xFFFF:
        level = record.level
        records.extend(bytes(max(size_of_records(level + 1) - len(records), 0)))
        struct.pack_into(
            _RECORD, records, _start(level, _RECORD), *(counts + [record.dealt, record.dealt_them])
        )
        struct.pack_into(_HELPED, records, _start(level, _HELPED), record.helped, record.helped_won)


def size_of_records(robots: int = 4) -> int:
    """In bytes. A save has room for the four levels, and for a later robot once it has been played."""
    return robots * (struct.calcsize(_RECORD) + struct.calcsize(_HELPED))


def checked_records(saved: bytes) -> bytearray:
    """Figures that are newer than the save start at zero."""
    robots = len(LEVELS)
    while robots < len(ROBOT_NAMES) and size_of_records(robots) < len(saved):
        robots += 1
    records = bytearray((saved + bytes(size_of_records(robots)))[: size_of_records(robots)])
    for level in range(robots):
        record = Record(records, level)
        check(record.streak <= record.best_streak <= record.games_won <= record.games)
        check(record.gins + record.undercuts <= record.hands_won <= record.hands)
        check(max(record.dealt, record.dealt_them) <= 100 * record.hands)
        check(record.helped_won <= record.helped and 0 <= record.unaided_won <= record.unaided)
    return records


def count_hand(records: bytearray, setup: Setup, match: Match, outcome: Outcome) -> None:
    """Of a hand that a person played against a robot."""
    levels = [setup.levels[player] for player in match.seats]
    seat = levels.index(PERSON)
    record = Record(records, levels[1 - seat])
    dealt = [deadwood(*held_of(match.hand.deck[start : start + 10])) for start in (0, 10)]
    record.hands += 1
    record.dealt += dealt[seat]
    record.dealt_them += dealt[1 - seat]
    if outcome.ending != DRAWN and outcome.winning_seat == seat:
        record.hands_won += 1
        record.gins += outcome.ending >= GIN
        record.undercuts += outcome.ending == UNDERCUT
        record.best_hand = max(record.best_hand, outcome.points)
    keep_record(records, record)


def count_game(records: bytearray, level: int, won: bool, helped: bool) -> None:
    record = Record(records, level)
    record.games += 1
    record.games_won += won
    record.streak = record.streak + 1 if won else 0
    record.best_streak = max(record.best_streak, record.streak)
    record.helped += helped
    record.helped_won += helped and won
    keep_record(records, record)


def usual_opponent(records: bytearray, present: int, levels: list[int]) -> int:
    """The `present` one, unless no hand was played against it. Then the most played of `levels`."""
    hands = [Record(records, level).hands for level in levels]
    if present in levels and (hands[levels.index(present)] or not any(hands)):
        return present
    return levels[hands.index(max(hands))]


def average_dealt(record: Record) -> tuple[int, int]:
    """In tenths: the deadwood that a hand has begun with, for the person and for the robot."""
    hands = record.hands
    return (10 * record.dealt + hands // 2) // hands, (10 * record.dealt_them + hands // 2) // hands


def _figures(records: bytearray, level: int, form: str) -> tuple[int, ...]:
    at, size = _start(level, form), struct.calcsize(form)
    return struct.unpack_from(form, records[at : at + size] + bytes(size))


def _start(level: int, form: str) -> int:
    """The four levels' records come first, and then their helped games. A later robot has both together."""
    size = struct.calcsize(_RECORD)
    if level > EXPERT:
        return size_of_records(level) + size * (form == _HELPED)
    return level * size if form == _RECORD else 4 * size + level * struct.calcsize(_HELPED)
