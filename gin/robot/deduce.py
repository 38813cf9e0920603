"""What follows for certain from the cards that a seat has seen. The robot and the coach share these facts.

Each card bears a mark that says what is known of it. The other player can hold only those below GONE.
"""

from __future__ import annotations

from gin.engine.cards import cards_in, flip
from gin.engine.moves import KNOCK, PASS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.engine.view import View

    # Three cards, the two that would extend them (or -1), and how many melds the first card may be in.
    # That count is 0 unless the first card is a pick-up.
    Meld = tuple[int, int, int, int, int, int]

UNSEEN, THEIRS, GONE, REFUSED, THROWN, JUST_THROWN = range(6)
# What a card of one's own would be to them: of use or not, of no use at all, or part of a pick-up's meld.
UNSURE, DEAD, MAY_FIT, MUST_FIT = range(4)
# Among the moves of an entered position, a discard that nobody has named. It counts as a seven.
UNNAMED = 58


def read_table(view: View) -> tuple[bytearray, list[int], list[int], int]:
    """(the marks, their discards and the pick-ups that they hold, both in order, their turns since one)."""
    moves, picks = view.moves, cards_in(view.their_picks)
    thrown, seat, latest = [], 0, -1
    for at, move in enumerate(moves):
        if move < KNOCK and seat != view.seat:
            thrown.append(move)
        if move in picks:
            # They took each pick-up straight after it was last thrown. The first upcard never was.
            picks.remove(move)
            picks.append(move)
            latest = at
        if move <= PASS:
            seat ^= 1
    gone = list(view.held)
    for card in view.pile:
        flip(gone, card)
    marks = mark_cards(gone, view.their_refusals, picks, thrown)
    return marks, thrown, picks, (len(moves) - latest - 2) // 4 if picks else 99


def mark_cards(
    gone: Sequence[int], refusals: Sequence[int], picks: Sequence[int], thrown: Sequence[int]
) -> bytearray:
    """`gone` and `refusals` are suit masks, and the others lists of cards."""
    marks = bytearray(52)
    for suit in range(4):
        seen, refused, card = gone[suit], refusals[suit], suit * 13
        while seen:
            if seen & 1:
                marks[card] = REFUSED if refused & 1 else GONE
            seen >>= 1
            refused >>= 1
            card += 1
    older = len(thrown) - 3
    for card in thrown:
        if card != UNNAMED:
            marks[card] = THROWN if older > 0 else JUST_THROWN
        older -= 1
    for card in picks:
        marks[card] = THEIRS
    return marks


def partners(card: int, marks: bytearray) -> list[tuple[int, int]]:
    """The pairs that they may hold, and that would meld with this card."""
    rank, pairs = card % 13, []
    if rank and marks[card - 1] < GONE:
        if rank > 1 and marks[card - 2] < GONE:
            pairs.append((card - 2, card - 1))
        if rank < 12 and marks[card + 1] < GONE:
            pairs.append((card - 1, card + 1))
    if rank < 11 and marks[card + 1] < GONE and marks[card + 2] < GONE:
        pairs.append((card + 1, card + 2))
    first = (card + 39) % 52
    for step in (13, 26, 39):
        second = (card + step) % 52
        if marks[first] < GONE and marks[second] < GONE:
            pairs.append((first, second))
        first = second
    return pairs


def pickup_melds(marks: bytearray, picks: Sequence[int]) -> list[Meld]:
    """Each meld of three that a pick-up can have made. One with none was a bluff, or just a low card."""
    melds = []
    for order in range(len(picks)):
        # What they took later was not yet in their hand.
        pick, later = picks[order], picks[order + 1 :]
        pairs = [pair for pair in partners(pick, marks) if pair[0] not in later and pair[1] not in later]
        for first, second in pairs:
            melds.append(meld_of(pick, first, second, marks, len(pairs)))
    return melds


def meld_of(card: int, first: int, second: int, marks: bytearray, ways: int) -> Meld:
    rank = card % 13
    if first % 13 == rank:
        # The four cards of a rank add up to this.
        return card, first, second, 4 * rank + 78 - card - first - second, -1, ways
    ace, low, high = card - rank, min(card, first) - 1, max(card, second) + 1
    while low >= ace and marks[low] == THEIRS:
        low -= 1
    while high < ace + 13 and marks[high] == THEIRS:
        high += 1
    return card, first, second, low if low >= ace else -1, high if high < ace + 13 else -1, ways


def fit_of(card: int, marks: bytearray, melds: list[Meld]) -> tuple[int, int]:
    """(UNSURE, DEAD, MAY_FIT or MUST_FIT, the pick-up whose meld it would extend or -1).

    DEAD is certain. MUST_FIT is as certain as that the pick-up made a meld.
    """
    fitted, fitting = -1, 0
    for pick, _, _, low, high, ways in melds:
        if ways and (card == low or card == high):
            fitted, fitting = pick, fitting + 1 if pick == fitted else 1
            if fitting == ways:
                return MUST_FIT, pick
    return MAY_FIT if fitting else UNSURE if partners(card, marks) else DEAD, fitted
