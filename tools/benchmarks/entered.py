"""What the coach loses when a position is entered, without its history: python -m tools.benchmarks.entered"""

import argparse
import random
from collections.abc import Callable
from statistics import fmean

from gin.coach.position import Position
from gin.coach.reckoning import view_of
from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.moves import DISCARD, DRAW
from gin.engine.outcome import Outcome
from gin.engine.rules import Rules
from gin.engine.shuffle import DEALS
from gin.engine.view import View
from gin.robot.levels import EXPERT

from .coach import NO_STYLE, judged, robot, summary

_expert = robot(EXPERT)


def as_entered(view: View, pile: bool = True, picks: bool = True, stock: bool = True) -> Position:
    """The player's cards and the top of the pile, with as much else as is asked for."""
    position, cards = Position(), list(view.pile)
    position.held += cards_in(view.held)
    position.top += cards[-1:]
    position.buried += cards[:-1] * pile
    position.picks += cards_in(view.their_picks) * picks
    position.stock, position.scores, position.first_upcard = view.stock * stock, view.scores, view.upcard
    position.drawn = position.taken = view.taken
    return position


_GIVEN: dict[str, Callable[[View], Position]] = {
    "the whole pile and their pick-ups": as_entered,
    "their pick-ups and the stock": lambda view: as_entered(view, pile=False),
    "only the cards and the upcard": lambda view: as_entered(view, False, False, False),
}


def _result(number: int, seat: int, enter: Callable[[View], Position] | None, costs: list[int]) -> int:
    """Of a hand against the expert. Each move's cost is as the expert who saw the whole hand puts it."""
    hand = Hand(number, Rules())
    while not hand.over:
        view = hand.view
        # The first upcard has no history to lack.
        if enter and view.seat == seat and (view.phase == DISCARD or (view.phase == DRAW and view.turns)):
            move = _expert(view_of(enter(view), view.rules), NO_STYLE)
            costs.append(judged(view, move)[0])
        else:
            move = _expert(view, NO_STYLE)
        hand.play(move)
    return Outcome(hand).points_for(seat)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.entered", description=__doc__)
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    deals = [(chance.randrange(DEALS), hand % 2) for hand in range(arguments.hands)]
    seeing = [_result(number, seat, None, []) for number, seat in deals]
    for given, enter in _GIVEN.items():
        costs: list[int] = []
        gains = [_result(*deal, enter, costs) - points for deal, points in zip(deals, seeing)]
        print(f"Given {given}, beside the expert who saw the whole hand:")
        print(f"  {fmean(not cost for cost in costs):.1%} of {len(costs)} moves cost nothing")
        print(f"  it puts their cost at {sum(costs) / 10 / len(deals):.1f} points a hand")
        print(f"  played out, points a hand: {summary(gains)}", flush=True)


if __name__ == "__main__":
    main()
