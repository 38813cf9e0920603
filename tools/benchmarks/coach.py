"""Measures whether the coach's advice is good: python -m tools.benchmarks.coach"""

from __future__ import annotations

import argparse
import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, linear_regression, stdev
from typing import TYPE_CHECKING

from gin.coach.facts import flipped, gin_outs, unseen
from gin.coach.faults import cost_and_fault
from gin.coach.grading import grade_turns, no_grades
from gin.coach.knocking import EARLY
from gin.coach.luck import opening, worth_of_deal
from gin.coach.puzzles import COUNT, EACH, Puzzle
from gin.coach.review import Review, review_of
from gin.engine.hand import Hand
from gin.engine.moves import DISCARD
from gin.engine.rules import UNDERCUT, Rules
from gin.engine.showdown import showdown_of
from gin.engine.shuffle import DEALS
from gin.engine.view import View
from gin.play.game import Game
from gin.play.settling import settle
from gin.play.setup import Setup
from gin.robot.choose import decide, weigh
from gin.robot.levels import BEGINNER, CASUAL, CLUB, EXPERT, LEVELS
from gin.robot.style import STYLE_SIZE
from gin.save.profile import Profile

from ..puzzles.finder import CHAINS, every_choice, wrong_answers
from ..puzzles.finder import DEALS as PLAYED_OUT
from ..puzzles.playout import gains as gains_played_out
from ..thinking import finish

if TYPE_CHECKING:
    from gin.coach.grading import Grades, Played

NO_STYLE = bytes(STYLE_SIZE)
Mover = Callable[[View, Sequence[int]], int]


def robot(level: int) -> Mover:
    return lambda view, style: finish(decide(view, level, style))


def graded(played: Played) -> Grades:
    return finish(grade_turns(played, no_grades()))


def finished(review: Review) -> Review:
    review.grades = graded(review.played)
    review.catch_up()
    return review


def judged(view: View, move: int, style: Sequence[int] = NO_STYLE) -> tuple[int, int, int]:
    """As a review would: (the cost, the expert's move, the fault or -1)."""
    choices = finish(weigh(view, style, move))
    cost = choices[0].worth - max(choice.worth for choice in choices if choice.move == move)
    cost, fault = cost_and_fault(view, move, choices[0].move, cost)
    return cost, choices[0].move, fault


def pupil(share: float, rng: random.Random) -> Mover:
    """A beginner who asks for a hint at this share of the decisions, and follows it."""
    return lambda view, style: (
        finish(weigh(view, style))[0].move if rng.random() < share else finish(decide(view, BEGINNER, style))
    )


def hands(movers: Sequence[Mover], seed: str, first: int, profile: Profile | None = None) -> Iterator[Game]:
    """Plays a standard game, and yields it after each hand."""
    deals = random.Random(seed)
    game = Game(Setup(), (first, 1 - first), deals.randrange(DEALS))
    while not game.over:
        hand, seats = game.match.hand, game.match.seats
        while not hand.over:
            view = hand.view
            hand.play(movers[seats[view.seat]](view, game.styles[seats[1 - view.seat]]))
        settle(game, deals.randrange(DEALS), profile)
        yield game


def outcome(hand: Hand, move: int, other: int, shuffle: int = 0) -> int:
    """The points won or lost by making this move and playing on as the expert, against the level `other`.

    A `shuffle` other than 0 puts the stock in another order, to average out its luck.
    """
    seat = hand.view.seat
    branch = Hand(hand.number, Rules(), (0, 0), bytes(hand.view.moves))
    if shuffle:
        left = hand.view.stock
        branch.deck[-left:] = random.Random(f"{hand.number} {shuffle}").sample(hand.deck[-left:], left)
    branch.play(move)
    while not branch.over:
        branch.play(finish(decide(branch.view, EXPERT if branch.view.seat == seat else other, NO_STYLE)))
    showdown = showdown_of(branch)
    if not showdown:
        return 0
    return showdown.points if branch.view.seat ^ (showdown.ending == UNDERCUT) == seat else -showdown.points


def summary(gains: Sequence[float]) -> str:
    if len(gains) < 2:
        return "too few cases"
    return f"{fmean(gains):+.1f} +/- {1.96 * stdev(gains) / math.sqrt(len(gains)):.1f} in {len(gains)} cases"


def following(games: int, seed: str) -> None:
    for share in (0, 0.25, 0.5, 0.75, 1):
        won = 0
        for number in range(games):
            movers = pupil(share, random.Random(f"{seed} whim {number}")), robot(CASUAL)
            *_, game = hands(movers, f"{seed} {number // 2}", number % 2)
            won += game.match.sheet.winner == 0
        margin = 1.96 * math.sqrt(won * (games - won) / games**3)
        print(f"Following {share:.0%} of hints: won {won / games:.1%} +/- {100 * margin:.1f}", flush=True)


def flags(games: int, seed: str) -> None:
    """Reviews each hand as the handheld does: from the saved game, after the hand has been scored."""
    for level, name in enumerate(LEVELS):
        sound = decisions = 0
        for number in range(max(games // 4, 1)):
            for game in hands((robot(level), robot(number % 4)), f"{seed} {number}", number // 4 % 2):
                review = finished(review_of(game, None))
                sound, decisions = sound + review.sound, decisions + review.decisions
        print(f"Flagged {decisions - sound} of {decisions} moves by the {name}", flush=True)


def knocks(games: int, seed: str) -> None:
    """Plays out both a knock and the best plain throw, the first time in a hand that each advice is given."""
    deals = random.Random(seed)
    for other in (CASUAL, CLUB, EXPERT):
        gains: dict[str, list[int]] = defaultdict(list)
        for number in range(4 * games):
            hand, given = Hand(deals.randrange(DEALS), Rules()), set()
            while not hand.over:
                view = hand.view
                if view.seat != number % 2 or view.phase != DISCARD:
                    hand.play(finish(decide(view, EXPERT if view.seat == number % 2 else other, NO_STYLE)))
                    continue
                choices = finish(weigh(view, NO_STYLE))
                best, late = choices[0], (view.turns + 1) // 2 > EARLY
                rival = next((choice for choice in choices if choice.knocks != best.knocks), None)
                advice = ""
                if rival and best.knocks and not late and best.inputs[0]:
                    advice = "knocking early, over playing on"
                elif rival and late and not best.knocks:
                    hopeful = gin_outs(flipped(view.held, best.card), unseen(view))
                    advice = "waiting for gin, over a late knock" if hopeful else ""
                if rival and advice and advice not in given:
                    given.add(advice)
                    gains[advice].append(outcome(hand, best.move, other) - outcome(hand, rival.move, other))
                hand.play(best.move)
        for advice in sorted(gains):
            print(f"Against the {LEVELS[other]}, points gained by {advice}: {summary(gains[advice])}")


def costs(games: int, seed: str) -> None:
    """Plays out a beginner's flagged moves and the better ones, to check the costs that the review gives."""
    deals, said, found = random.Random(seed), [], []
    for number in range(2 * games):
        hand = Hand(deals.randrange(DEALS), Rules())
        while not hand.over:
            view = hand.view
            move = finish(decide(view, BEGINNER if view.seat == number % 2 else CLUB, NO_STYLE))
            if view.seat == number % 2:
                cost, better, fault = judged(view, move)
                if fault >= 0:
                    said.append(cost / 10)
                    found.append(outcome(hand, better, CLUB) - outcome(hand, move, CLUB))
            hand.play(move)
    print(f"Flagged moves: said to cost {fmean(said):.1f} points; played out, {summary(found)}")


def puzzles(games: int, seed: str) -> None:
    """Plays out each puzzle's answer and the next best again: on fresh deals, and on the real cards."""
    fresh, real = [], []
    for number in range(COUNT):
        puzzle = Puzzle(number)
        hand, answer = puzzle.hand, puzzle.answer
        rival = wrong_answers(hand.view, every_choice(hand.view))[0].move
        chance = random.Random(f"{seed} {number}").randrange(DEALS)
        fresh.append(gains_played_out(hand.view, (answer, rival), CHAINS, PLAYED_OUT, chance)[0][0])
        real.append(
            fmean(
                outcome(hand, answer, EXPERT, shuffle) - outcome(hand, rival, EXPERT, shuffle)
                for shuffle in range(1, 2 + games // 40)
            )
        )
        if number % EACH == EACH - 1:
            print(f"Theme {number // EACH + 1}, on fresh deals: {summary(fresh[-EACH:])}", flush=True)
    print(f"Puzzles, on fresh deals: {summary(fresh)}, of which {sum(gain > 0 for gain in fresh)} gained")
    print(f"Puzzles, between experts with the real other hand: {summary(real)}")


def deals(games: int, seed: str) -> None:
    """Checks that what a deal is said to be worth shows in the points, between experts."""
    numbers, said, found = random.Random(seed), [], []
    for _ in range(5 * games):
        hand = Hand(numbers.randrange(DEALS), Rules())
        said.append(worth_of_deal(graded(opening(hand.number, Rules())), 0) / 10)
        found.append(outcome(hand, finish(decide(hand.view, EXPERT, NO_STYLE)), EXPERT))
    slope, base = linear_regression(said, found)
    rest = stdev(points - base - slope * worth for worth, points in zip(said, found))
    margin = 1.96 * rest / stdev(said) / math.sqrt(len(said))
    print(f"A point of a deal's worth brought {slope:.2f} +/- {margin:.2f} points, in {len(said)} hands")


PARTS = {part.__name__: part for part in (following, flags, knocks, costs, puzzles, deals)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.coach", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--games", type=int, default=200, help="the size of each part (default 200)")
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    if arguments.games < 2:
        parser.error("--games must be at least 2")
    for name in arguments.only:
        PARTS[name](arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
