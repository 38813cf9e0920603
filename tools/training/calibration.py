"""Checks that worth is in points: python -m tools.training.calibration

At one decision of a hand the expert is made to play a random legal move, and then plays on as usual.
What that costs, against the same cards with its own move, is set beside what `weigh` said it would cost.
"""

from __future__ import annotations

import argparse
import random
from statistics import mean, stdev

from gin.engine.hand import Hand
from gin.engine.moves import BIG_GIN, KNOCK
from gin.engine.rules import UNDERCUT, Rules
from gin.engine.showdown import Showdown
from gin.engine.shuffle import DEALS
from gin.robot.choose import weigh
from gin.robot.style import STYLE_SIZE

from ..benchmarks.tournament import move_of
from ..thinking import finish
from .sparring import PARTNERS

STRANGER = bytes(STYLE_SIZE)
BANDS = (0, 1, 3, 6, 12, 999)  # In points.


def play_out(hand: Hand, seat: int, partner: str) -> int:
    """The expert's gain."""
    while not hand.over:
        hand.play(move_of("expert" if hand.view.seat == seat else partner, hand.view, STRANGER))
    ender = hand.view
    if ender.moves[-1] < KNOCK:
        return 0
    showdown = Showdown(ender.held, hand.views[1 - ender.seat].held, ender.rules, ender.upcard)
    return showdown.points if ender.seat ^ (showdown.ending == UNDERCUT) == seat else -showdown.points


def trial(lots: random.Random) -> tuple[float, int] | None:
    """(the forecast cost, the real cost) of one stray move, or None if there was none to make."""
    hand, partner = Hand(lots.randrange(DEALS), Rules()), lots.choice(sorted(PARTNERS))
    seat = lots.randrange(2)
    usual = play_out(hand, seat, partner)
    # The moment is drawn without regard to how long the hand lasted, which would be hindsight.
    moves, moment = hand.view.moves, lots.randrange(36)
    hand = Hand(hand.number, Rules(), moves=moves[:moment])
    if hand.over or hand.view.seat != seat:
        return None
    strays = [move for move in range(BIG_GIN) if move != moves[moment] and not hand.view.refusal(move)]
    if not strays:
        return None
    stray = lots.choice(strays)
    choices = finish(weigh(hand.view, STRANGER, stray))
    forecast = choices[0].worth - next(choice.worth for choice in choices if choice.move == stray)
    hand.play(stray)
    return forecast / 10, usual - play_out(hand, seat, partner)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.calibration", description=__doc__)
    parser.add_argument("--hands", type=int, default=8000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    lots = random.Random(args.seed)
    trials = [result for result in (trial(lots) for _ in range(args.hands)) if result]
    for low, high in zip(BANDS, BANDS[1:]):
        band = [result for result in trials if low <= result[0] < high]
        if len(band) > 1:
            forecasts, costs = zip(*band)
            margin = 1.96 * stdev(costs) / len(band) ** 0.5
            print(
                f"{len(band)} moves: forecast {mean(forecasts):.1f}, cost {mean(costs):.1f} +/- {margin:.1f}"
            )


if __name__ == "__main__":
    main()
