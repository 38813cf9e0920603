"""What each scouting note claims: a habit that can be counted, and advice that a pupil can follow.

A habit looks at one move. It answers whether the move showed it, or None if there was no occasion to.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from gin.engine.moves import DISCARD, KNOCK, PASS, TAKE

from ..training.hands import ACES, after_best_discard, melders
from .pupil import Pupil, Seen, beside, each, ranks_of

Habit = Callable[[Seen, int], bool | None]
LOW, HIGH = 0b1111 * ACES, (0b11111 << 8) * ACES  # Ace to four, and nine to king.


def matches(seen: Seen, move: int) -> bool | None:
    """Pick-ups that match a rank in its hand"""
    return bool(ranks_of(seen.hand) >> seen.view.pile[-1] & 1) if move == TAKE else None


def bluffs(seen: Seen, move: int) -> bool | None:
    """First upcards taken, of those that meld nothing"""
    return None if seen.view.turns or seen.view.refusal(PASS) else _takes(seen, move, ~0)


def stoops(seen: Seen, move: int) -> bool | None:
    """Later aces to fours taken, of those that meld nothing"""
    return _takes(seen, move, LOW) if seen.view.turns else None


def knocks(seen: Seen, move: int) -> bool | None:
    """Chances to knock short of gin that it takes"""
    view = seen.view
    if view.phase != DISCARD:
        return None
    least = after_best_discard(seen.hand, seen.hand & ~(1 << view.taken if view.taken >= 0 else 0))
    return move >= KNOCK if 0 < least <= view.knock_limit else None


def breaks_pairs(seen: Seen, move: int) -> bool | None:
    """Throws from a loose pair of nines or higher"""
    high = seen.loose & HIGH
    return _throws(
        seen, move, sum(1 << card for card in each(high) if ranks_of(high ^ 1 << card) >> card & 1)
    )


def feeds(seen: Seen, move: int) -> bool | None:
    """Throws of a loose card beside your pick-up"""
    return _throws(seen, move, beside(seen.picks))


def follows(seen: Seen, move: int) -> bool | None:
    """Throws of a loose card of a rank that you threw"""
    return _throws(seen, move, ranks_of(seen.thrown))


def baits(seen: Seen, move: int) -> bool | None:
    """Throws of a loose card of a rank that it needs for a run"""
    return _throws(seen, move, sum(1 << card for card in each(seen.loose) if _is_bait(seen, card)))


def _takes(seen: Seen, move: int, cards: int) -> bool | None:
    if seen.view.refusal(TAKE):
        return None
    return move == TAKE if (cards & ~melders(seen.hand)) >> seen.view.pile[-1] & 1 else None


def _throws(seen: Seen, move: int, cards: int) -> bool | None:
    """There is occasion only if it holds such a loose card, and another kind too."""
    if move >= KNOCK or not seen.loose & cards or not seen.loose & ~cards:
        return None
    return bool((seen.loose & cards) >> move & 1)


def _is_bait(seen: Seen, card: int) -> bool:
    return bool(ranks_of(1 << card) & melders(seen.loose ^ 1 << card) & seen.outs)


def _is_spare(seen: Seen, card: int) -> bool:
    """Whether the loose cards have as many outs without it."""
    return not melders(seen.loose) & ~melders(seen.loose ^ 1 << card) & seen.outs


def _starts_a_meld(seen: Seen, card: int) -> bool:
    return (melders(seen.loose | 1 << card) & ~melders(seen.hand) & seen.unseen).bit_count() >= 2


def _knocking_by(turn: int) -> Pupil:
    return Pupil(knocks=lambda seen, deadwood: seen.turn <= turn)


def _unless_bluffing(seen: Seen, deadwood: int) -> bool:
    return not seen.picks >> seen.view.upcard & 1 and Pupil().knocks(seen, deadwood)


class Note(NamedTuple):
    """The rival shows the habit `more` often than an untaught pupil, or else less often."""

    habit: Habit
    more: bool
    hands: int  # To play. Advice that gains little needs many.
    heeding: Pupil
    heedless: Pupil = Pupil()


HABITS = (matches, bluffs, stoops, knocks, breaks_pairs, feeds, follows, baits)
# The words are in tools/art/lines.txt.
NOTES = {
    "Pip": Note(matches, True, 3000, Pupil(keeps=lambda seen, card: 10 * (ranks_of(seen.picks) >> card & 1))),
    "Cog": Note(feeds, True, 3000, _knocking_by(4)),
    "Bolt": Note(feeds, True, 2000, Pupil(wants=_starts_a_meld)),
    "Onyx": Note(knocks, False, 2000, _knocking_by(8), _knocking_by(4)),
    "Rusty": Note(breaks_pairs, False, 10000, Pupil(wants=lambda seen, card: bool(LOW >> card & 1))),
    "Zap": Note(knocks, True, 3000, Pupil(knocks=lambda seen, deadwood: deadwood > 5)),
    "Flux": Note(bluffs, True, 3000, Pupil(knocks=_unless_bluffing)),
    "Nano": Note(
        stoops, True, 8000, Pupil(keeps=lambda seen, card: -5 * (LOW >> card & 1) * _is_spare(seen, card))
    ),
    "Fuse": Note(follows, True, 8000, Pupil(wants=_starts_a_meld, fears=lambda seen: 0)),
    "Byte": Note(
        baits, True, 6000, Pupil(), Pupil(keeps=lambda seen, card: -4 * (ranks_of(seen.thrown) >> card & 1))
    ),
    "Ohm": Note(knocks, False, 3000, _knocking_by(99), _knocking_by(0)),
    "Rom": Note(feeds, False, 8000, Pupil(wants=lambda seen, card: card % 13 < 3)),
}
