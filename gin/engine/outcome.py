"""How a finished hand came out, and the sum behind its points."""

from __future__ import annotations

from gin.engine.cards import points
from gin.engine.layout import chains, is_set
from gin.engine.rules import DRAWN, UNDERCUT
from gin.engine.showdown import showdown_of
from gin.engine.view import TURN_LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.hand import Hand


class Outcome:
    """`last_seat` ended the hand, and `winning_seat` won it, unless `ending` is DRAWN.

    `points` is (`lead` + `bonus`) times `multiplier`. A drawn hand has no `showdown`.
    """

    def __init__(self, hand: Hand) -> None:
        view = hand.view
        self.showdown = showdown = showdown_of(hand)
        self.ending, self.points = (showdown.ending, showdown.points) if showdown else (DRAWN, 0)
        self.last_seat = view.seat
        self.winning_seat = view.seat ^ (self.ending == UNDERCUT)
        self.lead = abs(showdown.deadwood[0] - showdown.deadwood[1]) if showdown else 0
        self.bonus = view.rules.bonus(self.ending) if showdown else 0
        self.multiplier = view.rules.multiplier(view.upcard)
        self.out_of_turns = view.turns == TURN_LIMIT

    def points_for(self, seat: int) -> int:
        """Less than 0 if this seat lost."""
        return self.points if self.winning_seat == seat else -self.points

    def defenders_count(self, laid: int) -> int:
        """Their deadwood when so many of their lay-offs have been made."""
        assert self.showdown
        return self.showdown.deadwood[1] + sum(map(points, self.showdown.laid_off[laid:]))

    def grown_melds(self) -> list[list[int]]:
        """The knocker's melds with the lay-offs. Runs go first, since only there can another card follow."""
        assert self.showdown
        melds = [list(meld) for meld in self.showdown.melds[0]]
        left = list(self.showdown.laid_off)
        for sets in (False, True):
            for meld in melds:
                for chain in chains(meld) if is_set(meld) == sets else ():
                    for card in chain:
                        if card not in left:
                            break
                        left.remove(card)
                        meld.append(card)
                meld.sort()
        return melds
