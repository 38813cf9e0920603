"""Plays a position out on many deals of the cards that its player cannot see, without the expert's network.

The other hand is not dealt blindly, since a player who has drawn for ten turns holds better than ten cards at
random. A Markov chain swaps the cards that they were dealt and drew, and favours the deals in which their
pick-ups, refusals and throws make sense. The training's sparring partners then play both seats.

Hands are 52-bit integers. The functions with an underscore keep to what Numba can compile.
"""

from __future__ import annotations

import math
import random
import sys
from collections.abc import Callable, Sequence
from statistics import fmean, stdev
from typing import Any

from gin.engine.cards import cards_in, points
from gin.engine.moves import DISCARD, KNOCK, PASS, TAKE
from gin.engine.view import DEAD_STOCK, View

from ..training.hands import Stakes, bits_of, left, lowest, melders, settle, size
from ..training.sparring import FARSIGHTED, Temper, knocks, takes, throws

WARM_UP = 3000  # Swaps before a chain's first deal.
SWAPS = 40  # And between its deals.
# Fitted so that the hands dealt have the deadwood of real ones, which the tests check.
HOPE = 2.5  # The points that a player gives for each card that would meld.
WHIM = 2.0  # A throw that is worse by this many points is e times less likely.
Row = Any  # A list of integers, or an array of them when compiled.


def their_turns(view: View) -> list[int]:
    """Three numbers a turn: the upcard, whether they took it, and their throw, or -1 after a pass."""
    turns, pile, seat, top, took = [], [view.upcard], 0, -1, False
    for move in view.moves:
        if move >= PASS:
            top, took = pile.pop() if move == TAKE else pile[-1], move == TAKE
        else:
            pile.append(move)
        if move <= PASS:
            turns += [top, took, -1 if move == PASS else move] if seat != view.seat else []
            seat ^= 1
    return turns


def first_deal(view: View, rng: random.Random) -> tuple[list[int], list[int]]:
    """(the cards that they were dealt, then drew, then the stock; for each card its last possible place)."""
    turns = their_turns(view)
    seen = {*cards_in(view.held), *view.pile, *cards_in(view.their_picks)}
    unseen = [card for card in range(52) if card not in seen]
    rng.shuffle(unseen)
    places, last, picked = [-1] * 10, [99] * 52, set()
    for top, took, thrown in zip(turns[::3], turns[1::3], turns[2::3]):
        picked |= {top} if took else set()
        places += [-1] * (thrown >= 0 and not took)
        if thrown in picked:
            picked.remove(thrown)
        elif thrown >= 0:
            places[places.index(-1)], last[thrown] = thrown, len(places) - 1
    return [unseen.pop() if card < 0 else card for card in places] + unseen, last


def _appeal(kept: int) -> float:
    """How gladly a player keeps these ten cards. Low deadwood counts, and so do the cards that would meld."""
    return math.exp((HOPE * size(melders(kept) & ~kept) - left(kept)) / WHIM)


def _strain(cards: Row, turns: Row) -> tuple[float, int]:
    """(minus the logarithm of how likely their moves are with this deal, the hand that it leaves them)."""
    hand, drawn, strain = 0, 10, 0.0
    for place in range(10):
        hand |= 1 << cards[place]
    for at in range(0, len(turns), 3):
        top, took, thrown = turns[at], turns[at + 1], turns[at + 2]
        melds = melders(hand) >> top & 1
        if took:
            strain += 0 if melds else 2 if points(top) <= 3 else 4
            hand |= 1 << top
        elif melds and left(hand | 1 << top) <= left(hand):
            strain += 4
        if thrown >= 0:
            if not took:
                hand |= 1 << cards[drawn]
                drawn += 1
            others, total = hand, 0.0
            while others:
                total += _appeal(hand ^ lowest(others))
                others &= others - 1
            hand ^= 1 << thrown
            kept = left(hand)
            strain -= math.log(0.003 + _appeal(hand) / total)
            strain += 9 if not kept else 0.3 if kept <= 10 else 0  # They did not knock.
    return strain, hand


def _redeal(cards: Row, last: Row, turns: Row, stock: int, swaps: int) -> int:
    """Moves the chain on, shuffles the stock, and returns their hand."""
    theirs = len(cards) - stock
    strain, hand = _strain(cards, turns)
    for _ in range(swaps):
        one, other = random.randrange(theirs), random.randrange(len(cards))
        if other <= last[cards[one]] and one <= last[cards[other]]:
            cards[one], cards[other] = cards[other], cards[one]
            changed, changed_hand = _strain(cards, turns)
            if random.random() < math.exp(min(strain - changed, 0)):
                strain, hand = changed, changed_hand
            else:
                cards[one], cards[other] = cards[other], cards[one]
    for one in range(theirs + 1, len(cards)):
        other = random.randrange(theirs, one + 1)
        cards[one], cards[other] = cards[other], cards[one]
    return hand


def _play_out(table: Row, other: int, cards: Row, move: int, their_temper: Temper) -> int:
    """The points that the player wins or loses, under standard rules. `table` is as `gains` lays it out."""
    hands, picks = [table[0], other], [table[1], table[2]]
    pile, top, taken, stock, turns, discarding, passes = (
        table[3], table[4], table[5], table[6], table[7], table[8], table[9]
    )  # fmt: skip
    seat, stakes = 0, Stakes(10, 25, 25, 0)
    while turns < 60:
        temper, turn = their_temper if seat else Temper(6, 2, 100), turns // 2 + 1
        if not discarding:
            took = move == TAKE if move >= 0 else passes != 1 and takes(FARSIGHTED, hands[seat], top)
            move, taken = -1, top if took else -1
            if took:
                hands[seat] |= 1 << top
                picks[seat] |= 1 << top
                pile ^= 1 << top
            elif passes > 1:
                seat, passes = 1 - seat, passes - 1
                continue
            else:
                hands[seat] |= 1 << cards[len(cards) - stock]
                stock -= 1
        hand = hands[seat]
        if move < 0:
            choices = hand ^ 1 << taken if taken >= 0 else hand
            move = throws(FARSIGHTED, temper, hand, choices, (pile, picks[1 - seat]), (turn, stock, 10), 0)
            kept = left(hand ^ 1 << move)
            move += KNOCK if kept <= 10 and (not kept or knocks(temper, kept, turn, stock)) else 0
        top = move % KNOCK
        hands[seat] ^= 1 << top
        if move >= KNOCK:
            won, gained = settle(hands[seat], hands[1 - seat], stakes)
            return -gained if won == (seat == 1) else gained
        if stock == DEAD_STOCK:
            break
        picks[seat] &= ~(1 << top)
        pile |= 1 << top
        seat, move, turns, discarding, passes = 1 - seat, -1, turns + 1, 0, 0
    return 0


def _chain(table: Row, cards: Row, last: Row, turns: Row, moves: Row, deals: int, seed: int) -> Row:
    """For each move, its points summed over the deals of one chain. Every move gets the same deals."""
    random.seed(seed)
    sums = [0] * len(moves)
    for deal in range(deals):
        other = _redeal(cards, last, turns, table[6], SWAPS if deal else WARM_UP)
        temper = Temper(99, 10, 100) if deal % 3 == 0 else Temper(9 - 3 * (deal % 3), 2, 100)
        for index in range(len(moves)):
            sums[index] += _play_out(table, other, cards, moves[index], temper)
    return sums


def gains(
    view: View, moves: Sequence[int], chains: int, deals: int, seed: int, fast: bool = True
) -> list[tuple[float, float]]:
    """(the mean, its standard error) of the points by which the first move beats each of the others.

    The error comes from the chains' means, as the deals of one chain are alike. `fast` needs Numba.
    """
    run: Callable[..., Row] = _chain
    row: Callable[[Row], Row] = list
    if fast:
        import numpy

        from ..training.compiling import compiled

        run, row = compiled(sys.modules[__name__])._chain, lambda values: numpy.array(values, numpy.int64)
    theirs = their_turns(view)
    hand = bits_of(view.held)
    own_picks = hand & _mask([view.upcard, *theirs[2::3]])  # All else that came from the pile went back.
    offers = 0 if view.turns or view.phase == DISCARD else 3 - len(view.moves)
    table = [hand, own_picks, bits_of(view.their_picks), _mask(view.pile), (view.pile or [-1])[-1]]
    table += [view.taken, view.stock, view.turns, view.phase == DISCARD, offers]
    rng, means = random.Random(seed), []
    for _ in range(chains):
        cards, last = first_deal(view, rng)
        sums = run(*map(row, (table, cards, last, theirs, moves)), deals, rng.randrange(1 << 30))
        means.append([(sums[0] - total) / deals for total in sums[1:]])
    return [(fmean(column), stdev(column) / math.sqrt(chains)) for column in zip(*means)]


def _mask(cards: Sequence[int]) -> int:
    return sum(1 << card for card in set(cards) if card >= 0)
