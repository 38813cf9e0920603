"""What the other player probably holds and wants, from their pick-ups, refusals and discards.

Each meld that they can still have gets a chance. A card's clues are then the chances of the melds that it
is in or would extend, and the marks of its partners. A learned table turns clues into odds.

Clues are written into one list again and again, which is quicker than making a tuple for each card.
"""

from __future__ import annotations

from gin.engine.cards import points
from gin.robot.deduce import GONE, UNSEEN, meld_of, pickup_melds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.robot.deduce import Meld

    # Their turns so far, on a scale of two and of five; the points of their last discard and of
    # their lowest; their pick-ups.
    Stage = tuple[int, int, int, int, int]

# The table answers three questions about a card and one about a meld, each from weights of its own.
HELD = 0  # Is it in their hand?
WANTED = 1  # Would it make a meld with two of their cards?
FITS = 2  # Would it extend a meld that they have?
MELDED = 3  # Have they these three cards?

# Chances in percent, sorted into eight grades that are finer where they are small.
_GRADES = bytes(sum(percent > edge for edge in (0, 4, 11, 22, 38, 58, 80)) for percent in range(101))


def stage_of(thrown: Sequence[int], pickups: int) -> Stage:
    turns, last, lowest = len(thrown), 0, 10
    for card in thrown:
        last = points(card)
        if last < lowest:
            lowest = last
    return 1 if turns > 4 else 0, min(turns + 1 >> 1, 5) - 1 if turns else 0, last, lowest, min(pickups, 4)


def possible_melds(marks: bytearray, picks: Sequence[int], stage: Stage) -> list[Meld]:
    """The pick-ups' melds, and late in the hand the wholly unseen ones. Early, those are too many."""
    melds = pickup_melds(marks, picks)
    late, _, _, _, _ = stage
    for card in range(50 if late else 0):
        if marks[card] == UNSEEN:
            if card % 13 < 11 and marks[card + 1] == marks[card + 2] == UNSEEN:
                melds.append(meld_of(card, card + 1, card + 2, marks, 0))
            for first in range(card + 13, 39, 13):
                if marks[first] == UNSEEN:
                    for second in range(first + 13, 52, 13):
                        if marks[second] == UNSEEN:
                            melds.append(meld_of(card, first, second, marks, 0))
    return melds


def meld_clues(found: list[int], meld: Meld, marks: bytearray, stage: Stage, count: int) -> None:
    """Finds the five places where the weights for one of `count` possible melds lie."""
    card, first, second, low, high, ways = meld
    _, age, _, lowest, pickups = stage
    rank = card % 13
    is_set = 1 if first % 13 == rank else 0
    around = marks[low] if low >= 0 else GONE
    around = 36 + around if is_set else 6 * around + (marks[high] if high >= 0 else GONE)
    known, unseen = marks[first] + marks[second], 0 if ways else 1  # THEIRS is 1.
    found[0] = 42 * unseen + around
    found[1] = 84 + 26 * unseen + 13 * is_set + rank
    found[2] = 136 + 18 * is_set + 6 * known + ways - 1 if ways else 197 + min(count, 50) // 2
    found[3] = 172 + 51 * unseen + 5 * age + pickups
    found[4] = 247 + 20 * unseen + 10 * is_set + lowest


def meld_chances(
    table: Sequence[bytes], marks: bytearray, melds: list[Meld], stage: Stage
) -> tuple[bytearray, bytearray]:
    """For each card, in percent: that it is in a meld of theirs, and that it would extend one."""
    melded, extending, found = bytearray(52), bytearray(52), [0] * 5
    for meld in melds:
        meld_clues(found, meld, marks, stage, len(melds))
        share = chance(table[MELDED], found)
        card, first, second, low, high, _ = meld
        for member in (card, first, second):
            melded[member] = min(melded[member] + share, 100)
        for end in (low, high):
            if end >= 0:
                extending[end] = min(extending[end] + share, 100)
    return melded, extending


def clues(
    found: list[int], card: int, marks: bytearray, stage: Stage, melded: int, extending: int, fit: int
) -> None:
    """Finds the twelve places in a question's table for this card. `fit` is from `deduce.fit_of`."""
    late, age, last, lowest, pickups = stage
    rank = card % 13
    below = marks[card - 1] if rank else GONE
    above = marks[card + 1] if rank < 12 else GONE
    first, second, third = marks[card - 39], marks[card - 26], marks[card - 13]
    value, runs = rank + 1 if rank < 9 else 10, 108 * late
    sets = runs + 72
    found[0] = runs + below * 6 + (marks[card - 2] if rank > 1 else GONE)
    found[1] = runs + above * 6 + (marks[card + 2] if rank < 11 else GONE)
    found[2] = runs + 36 + below * 6 + above
    found[3] = sets + first * 6 + second
    found[4] = sets + second * 6 + third
    found[5] = sets + third * 6 + first
    found[6] = 216 + age * 13 + rank
    found[7] = 290 + late * 19 + (value - last if last else 0)
    found[8] = 319 + age * 5 + pickups
    found[9] = 344 + age * 8 + _GRADES[melded]
    found[10] = 384 + late * 32 + fit * 8 + _GRADES[extending]
    found[11] = 457 + late * 20 + value - lowest


def chance(weights: bytes, found: list[int]) -> int:
    """The answer in percent. The weights add up to the logarithm of the odds, 16 to a doubling.

    Each weight is stored as 128 more than it is, and so is their sum here.
    """
    lean = 128 - 128 * len(found)
    for clue in found:
        lean += weights[clue]
    if not 0 < lean < 255:
        return 99 if lean > 0 else 0
    odds = 16 + (lean & 15) << (lean >> 4)
    return (100 * odds + (odds + 4096 >> 1)) // (odds + 4096)


def chances_in_stock(
    table: Sequence[bytes],
    marks: bytearray,
    stage: Stage,
    melded: bytearray,
    extending: bytearray,
    hidden: int,
) -> bytearray:
    """For each card, in percent: that it is in the stock, and not among their `hidden` cards."""
    live, found = bytearray(52), [0] * 12
    total = 1
    for card in range(52):
        if marks[card] == UNSEEN:
            clues(found, card, marks, stage, melded[card], extending[card], 0)
            live[card] = held = chance(table[HELD], found)
            total += held
    hidden *= 100
    for card in range(52):
        if marks[card] == UNSEEN:
            left = 100 - live[card] * hidden // total
            live[card] = left if left > 3 else 3
    return live
