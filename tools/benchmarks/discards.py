"""Counts the expert's careless throws and late knocks: python -m tools.benchmarks.discards

It works out what is safe from the list of all melds, with none of the robot's own deductions.
"""

from __future__ import annotations

import argparse
from collections import Counter
from itertools import combinations

from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.melds import after_discard
from gin.engine.moves import DISCARD, KNOCK, TAKE
from gin.engine.rules import UNDERCUT, Rules
from gin.engine.showdown import showdown_of
from gin.engine.view import View

from .tournament import play_game

RIVALS = "eager", "steady", "gin-hunter", "sharp"
RUNS = [frozenset(range(low, low + size)) for size in (3, 4) for low in range(52) if low % 13 + size <= 13]
SETS = [
    frozenset(cards)
    for size in (3, 4)
    for rank in range(13)
    for cards in combinations(range(rank, 52, 13), size)
]
THREES = [meld for meld in RUNS + SETS if len(meld) == 3]
FOURS = {meld for meld in RUNS + SETS if len(meld) == 4}


def is_careless(view: View, card: int) -> bool:
    """Whether it must extend a pick-up's meld, though a safe card leaves at most 10 points more."""
    held = cards_in(view.held)
    seen = {*held, *view.pile}
    for pick in cards_in(view.their_picks):
        melds = [meld for meld in THREES if pick in meld and not meld & seen]
        if melds and all(meld | {card} in FOURS for meld in melds):
            return any(
                other != view.taken
                and after_discard(view.held, other) <= after_discard(view.held, card) + 10
                and not any(meld & seen == {other} for meld in THREES)
                for other in held
            )
    return False


def count_hand(played: Hand, seat: int, counts: Counter[str]) -> None:
    moves, showdown = played.view.moves, showdown_of(played)
    hand = Hand(played.number, played.view.rules)
    for index, move in enumerate(moves):
        view = hand.view
        if view.seat == seat and view.phase == DISCARD:
            if move < KNOCK:
                counts["careless"] += is_careless(view, move)
                if 4 <= view.stock <= 8:
                    counts["late throws"] += 1
                    taken_to_end = len(moves) == index + 3 and moves[index + 1] == TAKE
                    counts["gave gin"] += bool(taken_to_end and showdown and not showdown.deadwood[0])
            elif showdown and view.stock < 20 and showdown.deadwood[0]:
                undercut = showdown.ending == UNDERCUT
                counts["late knocks"] += 1
                counts["undercut"] += undercut
                counts["points"] += -showdown.points if undercut else showdown.points
        hand.play(move)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.discards", description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="shared among " + ", ".join(RIVALS))
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    counts: Counter[str] = Counter()
    for game in range(args.games):
        players = "expert", RIVALS[game // 2 % len(RIVALS)]
        for hand, first, _ in play_game(players, Rules(), f"{args.seed} {game}", game % 2, [0, 0]):
            count_hand(hand, first, counts)
    knocks = counts["late knocks"]
    print(
        f"Throws that must fit a pick-up, with a safe card held: {counts['careless']} in {args.games} games"
    )
    print(f"Throws with a stock of 4 to 8 that gave gin: {counts['gave gin']} of {counts['late throws']}")
    print(
        f"Knocks with under 20 cards in the stock that were undercut: {counts['undercut']} of {knocks}, "
        f"for {counts['points'] / max(knocks, 1):+.1f} points a knock"
    )


if __name__ == "__main__":
    main()
