"""Plays games between robot levels and sparring partners: python -m tools.benchmarks.tournament"""

from __future__ import annotations

import argparse
import math
import random
import sys
from collections.abc import Callable, Iterator

from gin.engine.hand import Hand
from gin.engine.melds import after_discard
from gin.engine.moves import DISCARD, KNOCK, OFFER, PASS, STOCK, TAKE
from gin.engine.rules import RULE_SETS, UNDERCUT, Rules
from gin.engine.showdown import Showdown
from gin.engine.shuffle import DEALS
from gin.engine.view import View
from gin.robot.choose import decide
from gin.robot.levels import LEVELS, ROBOT_NAMES
from gin.robot.style import STYLE_SIZE, remember

from ..thinking import finish
from ..training.hands import bits_of
from ..training.sparring import PARTNERS, knocks, takes, throws

SEASONED = tuple("seasoned-" + name for name in ROBOT_NAMES)
ROBOTS = (*ROBOT_NAMES, *SEASONED)
PLAYERS = (*LEVELS, *PARTNERS, *ROBOTS)
# Hollywood is three standard games at once, so it has nothing of its own to measure.
RULES = [name for name in RULE_SETS if name != "hollywood"]


def move_of(player: str, view: View, style: bytes) -> int:
    if player in LEVELS:
        return finish(decide(view, LEVELS.index(player), style))
    if player in ROBOTS:
        return finish(decide(view, ROBOTS.index(player) % len(ROBOT_NAMES), style, player in SEASONED))
    way, temper = PARTNERS[player]
    hand = bits_of(view.held)
    if view.phase != DISCARD:
        if not view.refusal(TAKE) and takes(way, hand, view.pile[-1]):
            return TAKE
        return PASS if view.phase == OFFER else STOCK
    choices = hand if view.taken < 0 else hand ^ 1 << view.taken
    seen = sum(1 << card for card in view.pile), bits_of(view.their_picks)
    turn, whim = view.turns // 2 + 1, 1 + (hand + view.turns) % 52
    card = throws(way, temper, hand, choices, seen, (turn, view.stock, view.knock_limit), whim)
    left = after_discard(view.held, card)
    return KNOCK + card if left <= view.knock_limit and knocks(temper, left, turn, view.stock) else card


def play_game(
    players: tuple[str, str], rules: Rules, seed: str, first: int, scores: list[int]
) -> Iterator[tuple[Hand, int, list[bytes]]]:
    """Plays until one of `scores` reaches the target. The winner of a hand deals.

    Yields each finished hand, the player who was its non-dealer, and the styles that the players held.
    """
    deals, styles = random.Random(seed), [bytearray(STYLE_SIZE), bytearray(STYLE_SIZE)]
    while max(scores) < rules.target:
        hand = Hand(deals.randrange(DEALS), rules, (scores[first], scores[1 - first]))
        known = [bytes(style) for style in styles]
        while not hand.over:
            player = first ^ hand.view.seat
            hand.play(move_of(players[player], hand.view, known[player]))
        yield hand, first, known
        last = hand.view
        if last.moves[-1] >= KNOCK:
            for view in hand.views:
                remember(styles[first ^ view.seat], view, hand.views[1 - view.seat].held)
            showdown = Showdown(last.held, hand.views[1 - last.seat].held, rules, last.upcard)
            winner = first ^ last.seat ^ (showdown.ending == UNDERCUT)
            scores[winner] += showdown.points
            first = 1 - winner


def record(
    players: tuple[str, str], rules: Rules, pairs: int, seed: str, progress: Callable[[int], None]
) -> tuple[float, float]:
    """(the first player's share of the games, half its 95% interval). A pair is one seed from both seats."""
    shares = []
    for pair in range(pairs):
        won = 0
        for first in (0, 1):
            scores = [0, 0]
            for _ in play_game(players, rules, f"{seed} {pair}", first, scores):
                pass
            won += scores[0] >= rules.target
        shares.append(won / 2)
        progress(2 * len(shares))
    mean = sum(shares) / pairs
    # A won and a lost pair are imagined, so that a short or one-sided match does not look certain.
    spread = sum((share - mean) ** 2 for share in [*shares, 0, 1]) / (pairs + 1)
    return mean, 1.96 * math.sqrt(spread / pairs)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.benchmarks.tournament",
        description="Without players: the expert against each sparring partner, and each level against the "
        "one below. Players: " + ", ".join(PLAYERS),
    )
    parser.add_argument("players", nargs="*", metavar="PLAYER", help="the first plays each of the others")
    parser.add_argument("--games", type=int, default=200, help="for each match (default 200)")
    parser.add_argument("--rules", choices=RULES, default="standard")
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    for player in args.players:
        if player not in PLAYERS:
            parser.error(f"unknown player {player!r}; choose from {', '.join(PLAYERS)}")
    if len(args.players) == 1:
        parser.error("name at least two players, or none")
    if args.games < 2 or args.games % 2:
        parser.error("--games must be even and at least 2, as each deal is played from both seats")
    matches = [(args.players[0], other) for other in args.players[1:]] or [
        *(("expert", partner) for partner in PARTNERS),
        *zip(LEVELS[:0:-1], LEVELS[-2::-1]),
        ("beginner", "eager"),
    ]
    for players in matches:
        title = f"{players[0]} against {players[1]}"

        def progress(games: int, title: str = title) -> None:
            if sys.stderr.isatty():
                print(f"{title}: {games} of {args.games}", end="\r", file=sys.stderr)
            elif games % 500 == 0 and games < args.games:
                print(f"{title}: {games} of {args.games}", file=sys.stderr)

        share, margin = record(players, Rules(args.rules), args.games // 2, args.seed, progress)
        print(f"{title}: won {share:.1%} +/- {100 * margin:.1f} of {args.games} games", flush=True)


if __name__ == "__main__":
    main()
