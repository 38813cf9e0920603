"""How the eight rivals beyond the four levels play, and all but the expert in the harder season.

They take an upcard that melds, and throw the card that costs least, in tenths of a point of deadwood.
The columns of rivals.txt adjust that. Turns are those of both seats together.

    recall       it forgets the other player's pick-ups, and recalls only this many cards of the pile
    draw         1 draws as the expert does. So does 2, but it takes only a rank that it holds
    judge        the expert's network prices its discards. One that the network skips costs this much more
    knock        it knocks until this many turns are over, and then waits for gin; -1 asks the network
    low          it also takes any card of up to these points that lowers its deadwood
    bluff        it takes the first upcard, and keeps it for this many turns
    hope, outs   the worth of each unseen card that would meld: for each point that it sheds, and in itself
    pairs        the cost of breaking a pair of nines or higher
    care, fear   the cost of each meld that a throw could give away, and the extra if it uses a pick-up.
                 With care, it also favours the ranks that the other player threw
    bait         the worth of throwing the rank of a card that it needs
"""

from __future__ import annotations

from gin.engine.cards import cards_in, flip, points
from gin.engine.melds import after_discard, deadwood
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, TAKE
from gin.robot.amateur import paired
from gin.robot.deduce import THEIRS, UNSEEN, partners, read_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from gin.engine.view import View
    from gin.robot.network import Choice

AS_THE_EXPERT = -1  # In place of a draw on which no habit bears.


def habit_move(
    view: View, habits: list[int], decline: int, choices: Generator[None, None, list[Choice]]
) -> Generator[None, None, int]:
    """`decline` leaves the upcard. `choices` works out the expert's, and is run only for a rival who asks."""
    _, draw, judge, knock, low, bluff, hope, outs, pairs, care, fear, bait = habits
    held, taken = list(view.held), view.taken
    if view.phase != DISCARD:
        taken = view.pile[-1]
        flip(held, taken)
    now = deadwood(*held)
    # A pick-up must lower the deadwood, so that it cannot swap cards for ever. Only a bluff need not.
    below = after_discard(held, taken) if taken >= 0 and (view.turns or not bluff) else 999
    lefts = {}
    for card in cards_in(held):
        if card != taken:
            lefts[card] = after_discard(held, card)
    least = min(lefts.values())
    if view.phase != DISCARD:
        if least < below and (points(taken) <= low or below == 999):
            return TAKE
        if draw:
            return AS_THE_EXPERT if draw == 1 or view.last_chance or paired(held, taken) else decline
        return TAKE if view.last_chance or (now < below + points(taken) and least < below) else decline
    if not view.refusal(BIG_GIN):
        return BIG_GIN
    knocks = least <= view.knock_limit and (view.turns < knock or view.last_chance or not least)

    # What it costs to throw each card that it might, in tenths of a point.
    costs = {}
    for card in lefts:
        if lefts[card] == least or (lefts[card] < min(now, below) and not knocks):
            costs[card] = 10 * (lefts[card] - least) + judge
    if knocks:
        return KNOCK + min(costs)
    marks, _, _, _ = read_table(view)
    if judge:
        judged = yield from choices
        if knock < 0 and judged[0].knocks:
            return judged[0].move
        for choice in judged:
            if not choice.knocks:
                costs[choice.card] = judged[0].worth - choice.worth
    if outs or bait:
        for out in range(52):
            flip(held, out)
            if marks[out] == UNSEEN and deadwood(*held) < now + points(out):
                yield
                for card in costs:
                    gain = lefts[card] - after_discard(held, card)
                    if gain > 0:
                        costs[card] -= hope * gain + outs + bait * (out % 13 == card % 13)
            flip(held, out)
    best = 99999, 0
    for card in costs:
        cost = costs[card]
        for first, second in partners(card, marks):
            cost += care + fear * (THEIRS in (marks[first], marks[second]))
        for suit in view.their_discards:
            cost -= 5 * care * (suit >> card % 13 & 1)
        for other in lefts:
            if other != card and other % 13 == card % 13 > 7:
                cost += pairs
        if card == view.upcard and view.turns < bluff:
            cost += 999
        best = min(best, (cost, card))
    _, card = best
    return card
