"""What a careful player could work out at the table. A card is live if this seat has not seen it."""

from __future__ import annotations

from gin.engine.cards import cards_in, flip, held_of, holds, points
from gin.engine.layout import lay_out
from gin.engine.melds import after_discard, deadwood
from gin.robot.deduce import MUST_FIT, fit_of, partners, pickup_melds, read_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.engine.view import View


def unseen(view: View) -> list[int]:
    pile = held_of(view.pile)
    return [0x1FFF ^ (view.held[suit] | view.their_picks[suit] | pile[suit]) for suit in range(4)]


def flipped(held: Sequence[int], card: int) -> list[int]:
    """A copy, with a missing card added or a held one removed."""
    changed = list(held)
    flip(changed, card)
    return changed


def touching(held: Sequence[int], card: int) -> list[int]:
    """The held cards that make a near-meld with this one."""
    near = [mask & 1 << card % 13 for mask in held]
    near[card // 13] = held[card // 13] & 27 << card % 13 >> 2
    return cards_in(near)


def thirds(first: int, second: int) -> list[int]:
    """The cards that would complete a near-meld."""
    return cards_in(completing(held_of((first, second))))


def outs(held: Sequence[int], live: Sequence[int]) -> list[int]:
    """The live cards that would add to the hand's melds."""
    now, near = deadwood(*held), completing(held)
    cards = cards_in([near[suit] & live[suit] for suit in range(4)])
    return [card for card in cards if deadwood(*flipped(held, card)) < now + points(card)]


def gin_outs(held: Sequence[int], live: Sequence[int]) -> list[int]:
    """The live cards that would give ten cards gin."""
    found = []
    for card in outs(held, live):
        drawn = flipped(held, card)
        if deadwood(*drawn) <= 10 and not all(after_discard(drawn, other) for other in cards_in(held)):
            found.append(card)
    return found


def hoped_for(view: View, held: Sequence[int]) -> tuple[bool, list[int]]:
    """(whether a draw could give ten cards gin, the live cards that would, or else those that would meld)."""
    live = unseen(view)
    gins = gin_outs(held, live)
    return bool(gins), gins or outs(held, live)


def least_left(held: Sequence[int], barred: int) -> int:
    """The lowest deadwood that eleven cards can keep, without throwing the card just taken."""
    return min(after_discard(held, card) for card in cards_in(held) if card != barred)


def breaks_meld(held: Sequence[int], card: int, better: int) -> bool:
    """Whether the card is melded after the better throw, and throwing it sets two more cards loose."""
    loose = lay_out(flipped(held, better))[1]
    return card not in loose and len(lay_out(flipped(held, card))[1]) >= len(loose) + 2


def melds_how(held: Sequence[int], card: int) -> str:
    """Whether an upcard "fits", or melds only as it "breaks" a meld, or "" if it does not meld."""
    rise = deadwood(*flipped(held, card)) - deadwood(*held)
    return "fits" if rise <= 0 else "breaks" if rise < points(card) else ""


def gains_nothing(view: View) -> bool:
    """Whether the upcard melds nothing, and no discard after it would lower the deadwood."""
    card, held = view.pile[-1], view.held
    return not outs(held, held_of((card,))) and least_left(flipped(held, card), card) >= deadwood(*held)


def twins(view: View, card: int) -> list[int]:
    """The other cards of this rank that the other player is known to have thrown."""
    if view.entered and view.drawn < 0:  # Whose the top card is depends on where the player drew.
        return []
    return [
        other for other in range(card % 13, 52, 13) if other != card and holds(view.their_discards, other)
    ]


class Dangers:
    """What this seat's cards would be to the other player, by the same deductions as the robot's."""

    def __init__(self, view: View) -> None:
        self._marks, _, self._picks, _ = read_table(view)
        self._melds = pickup_melds(self._marks, self._picks)

    def ways(self, card: int) -> int:
        """How many pairs they may hold that would meld with this card."""
        return len(partners(card, self._marks))

    def must_fit(self, card: int) -> bool:
        """Whether it extends every meld that `fed_pick` can have made."""
        return fit_of(card, self._marks, self._melds)[0] == MUST_FIT

    def fed_pick(self, card: int) -> int:
        """A pick-up of theirs with which this card could still meld, or -1."""
        _, pick = fit_of(card, self._marks, self._melds)
        for pair in partners(card, self._marks):
            for other in pair:
                if pick < 0 and other in self._picks:
                    pick = other
        return pick


def completing(held: Sequence[int]) -> list[int]:
    """The cards not held that make a meld of three with two that are."""
    clubs, diamonds, hearts, spades = held
    pairs = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    return [
        (pairs | mask << 1 & (mask << 2 | mask >> 1) | mask >> 1 & mask >> 2) & (0x1FFF ^ mask)
        for mask in held
    ]
