"""Tests the scouting notes, tells the styles apart, and fits the ratings: python -m tools.benchmarks.rivals

The parts whose names begin with "seasoned" are for the harder season. Every interval is 95%.
It fails if a claim is not shown.
"""

from __future__ import annotations

import argparse
import math
import random
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import combinations, pairwise
from statistics import mean, stdev
from typing import NamedTuple

from gin.engine.hand import Hand
from gin.engine.outcome import Outcome
from gin.engine.rules import Rules
from gin.engine.shuffle import DEALS
from gin.robot import network
from gin.robot.levels import EXPERT, ROBOT_NAMES
from gin.robot.rivals import club_members, club_name, club_rules, rating_of
from gin.robot.style import STYLE_SIZE

from .pupil import Pupil, Seen
from .scouting import HABITS, NOTES, Habit, Note
from .tournament import SEASONED, move_of, play_game, record

CLUBS = range(4)
ANCHOR, ANCHOR_RATING = ROBOT_NAMES.index("Cog"), 1000
STYLE_HANDS, MATCH_GAMES, TIMED_GAMES = 600, 200, 200
SEASONED_GAMES, SEASONED_DEALS = 50, 500  # Against each robot of the first season, and against its own self.
APART = 4  # Standard errors. Among 66 pairs and 8 habits, chance gives such a gap under one time in twenty.
# Seconds that are assumed for a person's turn, for a robot's, and for a deal with its showdown.
PERSONS_TURN, ROBOTS_TURN, BETWEEN_HANDS = 7, 2, 20


Part = Callable[[str, float, Sequence[int]], bool]  # Given the seed, the scale and the levels to measure.


class Figure(NamedTuple):
    value: float
    error: float  # Standard.

    def over(self, other: Figure) -> float:
        """By how many standard errors."""
        return (self.value - other.value) / math.hypot(self.error, other.error)

    def written(self, form: str, scale: int = 1) -> str:
        return f"{scale * self.value:{form}} +/- {1.96 * scale * self.error:{form.lstrip('+')}}"


def rate(hands: Sequence[tuple[int, int]]) -> Figure:
    """From each hand's (times shown, occasions). The moves of one hand are not independent."""
    occasions = sum(count for _, count in hands) or 1
    share = sum(shown for shown, _ in hands) / occasions
    # One contrary move is imagined, so that "always" and "never" do not look certain.
    return Figure(
        share, math.sqrt(1 + sum((shown - share * count) ** 2 for shown, count in hands)) / occasions
    )


def counted(played: Hand, seat: int, habit: Habit) -> tuple[int, int]:
    hand, answers = Hand(played.number, played.view.rules), []
    for move in played.view.moves:
        if hand.view.seat == seat:
            answers.append(habit(Seen(hand.view), move))
        hand.play(move)
    return answers.count(True), len(answers) - answers.count(None)


def play(robot: str, pupil: Pupil, seat: int, hand: Hand, like: bytes = b"") -> Hand:
    """The pupil has the `seat`. While the hand goes `like` an earlier one, the robot need not think again."""
    while not hand.over:
        view = hand.view
        if view.seat == seat:
            hand.play(pupil.move(view))
        elif like and like.startswith(view.moves):
            hand.play(like[len(view.moves)])
        else:
            hand.play(move_of(robot, view, bytes(STYLE_SIZE)))
    return hand


def deals(seed: str, count: int) -> list[tuple[int, int]]:
    """(the deal, the pupil's seat)."""
    shuffler = random.Random(seed)
    return [(shuffler.randrange(DEALS), index % 2) for index in range(count)]


def verdict(holds: bool) -> str:
    return "" if holds else ", NOT SHOWN"


def rules_of(level: int) -> Rules:
    return next(club_rules(club) for club in CLUBS if level in club_members(club))


def mean_of(samples: Sequence[float]) -> Figure:
    return Figure(mean(samples), stdev(samples) / math.sqrt(len(samples)))


def habit_shows(robot: str, note: Note, rules: Rules, seed: str, scale: float) -> bool:
    theirs, usual = [], []
    for number, seat in deals(f"habit {seed}", round(STYLE_HANDS * scale)):
        hand = play(robot, Pupil(), seat, Hand(number, rules))
        theirs.append(counted(hand, 1 - seat, note.habit))
        usual.append(counted(hand, seat, note.habit))
    lead = rate(theirs).over(rate(usual))
    holds = (lead if note.more else -lead) > 1.96
    print(f"{robot}, {rules.name}. {note.habit.__doc__}: {rate(theirs).written('.0f', 100)}%", end="; ")
    print(f"the pupil {rate(usual).written('.0f', 100)}%{verdict(holds)}", flush=True)
    return holds


def advice_gains(robot: str, note: Note, rules: Rules, seed: str, scale: float) -> bool:
    gains = []
    for number, seat in deals(f"advice {seed}", round(note.hands * scale)):
        heedless = play(robot, note.heedless, seat, Hand(number, rules))
        heeding = play(robot, note.heeding, seat, Hand(number, rules), bytes(heedless.view.moves))
        gains.append(Outcome(heeding).points_for(seat) - Outcome(heedless).points_for(seat))
    gain = mean_of(gains)
    holds = gain.value > 1.96 * gain.error
    print(f"{robot}, {rules.name}. The advice gains {gain.written('+.2f')} points a hand", end=", ")
    print(f"in {len(gains)} hands{verdict(holds)}", flush=True)
    return holds


def for_each(claim: Callable[[str, Note, Rules, str, float], bool], seasoned: bool) -> Part:
    """The part that tests a claim of each scouting note."""

    def part(seed: str, scale: float, levels: Sequence[int]) -> bool:
        robots = SEASONED if seasoned else ROBOT_NAMES
        results = [claim(robots[at], NOTES[ROBOT_NAMES[at]], rules_of(at), seed, scale) for at in levels]
        return all(results)

    return part


def styles(seed: str, scale: float) -> bool:
    print("Percent, under standard rules: " + ", ".join(habit.__name__ for habit in HABITS))
    rates = {}
    for robot in ROBOT_NAMES:
        dealt = deals(f"style {seed}", round(STYLE_HANDS * scale))
        hands = [(play(robot, Pupil(), seat, Hand(number, Rules())), 1 - seat) for number, seat in dealt]
        rates[robot] = [rate([counted(hand, seat, habit) for hand, seat in hands]) for habit in HABITS]
        print(f"{robot:6}", *(f"{figure.written('.0f', 100):>11}" for figure in rates[robot]), flush=True)
    gap, first, second = min(
        (max(abs(one.over(other)) for one, other in zip(rates[first], rates[second])), first, second)
        for first, second in combinations(ROBOT_NAMES, 2)
    )
    print(f"{first} and {second} are most alike, and differ in a habit by {gap:.1f} standard errors")
    return gap > APART


def expected_share(rating: float, other: float) -> float:
    return 1 / (1 + math.pow(10, (other - rating) / 400))


def share_won(players: tuple[str, str], pairs: int, seed: str) -> Figure:
    share, margin = record(players, Rules(), pairs, seed, lambda games: None)
    return Figure(share, margin / 1.96)


def table_agrees(robot: str, figure: Figure, listed: int) -> bool:
    agrees = abs(listed - figure.value) <= 1 + APART * figure.error
    print(f"{robot}: {figure.written('.0f')}; the table has {listed}", end="")
    print("" if agrees else ", WHICH IS WRONG", flush=True)
    return agrees


def fitted(shares: dict[tuple[int, int], float]) -> list[float]:
    """The Elo ratings at which each robot's expected wins are its real ones. `shares` are the first's."""
    count = 1 + max(map(max, shares))
    ratings = [0.0] * count
    for _ in range(200):
        surplus = [0.0] * count
        for (first, second), share in shares.items():
            more = share - expected_share(ratings[first], ratings[second])
            surplus[first] += more
            surplus[second] -= more
        ratings = [rating + 400 * more / count for rating, more in zip(ratings, surplus)]
    return [rating - ratings[ANCHOR] + ANCHOR_RATING for rating in ratings]


def ratings(seed: str, scale: float) -> bool:
    results, pairs = {}, max(round(MATCH_GAMES * scale / 2), 1)
    for first, second in combinations(range(len(ROBOT_NAMES)), 2):
        players = ROBOT_NAMES[first], ROBOT_NAMES[second]
        results[first, second] = result = share_won(players, pairs, f"{seed} {first} {second}")
        print(f"{' against '.join(players)}: {result.written('.0f', 100)}% of {2 * pairs}", flush=True)
    fit = fitted({match: result.value for match, result in results.items()})
    # The intervals come from fitting again, to results that are shaken within their own.
    shaker = random.Random(seed)
    refits = [fitted({match: shaker.gauss(*result) for match, result in results.items()}) for _ in range(200)]

    def lead(these: Sequence[int], those: Sequence[int]) -> Figure:
        leads = [mean(each[at] for at in these) - mean(each[at] for at in those) for each in [fit, *refits]]
        return Figure(leads[0], stdev(leads[1:]))

    holds = True
    for club in CLUBS:
        for level in club_members(club):
            figure = Figure(fit[level], lead([level], [ANCHOR]).error)
            holds &= table_agrees(ROBOT_NAMES[level], figure, rating_of(level))
    for lower, upper in pairwise(CLUBS):
        rise = lead(club_members(upper), club_members(lower))
        print(f"{club_name(upper)} over {club_name(lower)}: {rise.written('+.0f')}")
        holds &= rise.value > 1.96 * rise.error
    return holds


def performance(results: Sequence[tuple[float, Figure]]) -> Figure:
    """The rating whose expected wins are the real ones. Each result is (a known rating, the share won)."""
    rating, slope = float(ANCHOR_RATING), 1.0
    for _ in range(50):
        expected = [expected_share(rating, known) for known, _ in results]
        slope = sum(share * (1 - share) for share in expected) * math.log(10) / 400
        surplus = sum(share.value for _, share in results) - sum(expected)
        rating += min(max(surplus / slope, -50), 50)
    return Figure(rating, math.hypot(*(share.error for _, share in results)) / slope)


def seasoned_ratings(seed: str, scale: float, levels: Sequence[int]) -> bool:
    """Each plays all twelve of the first season, whose ratings are taken as known."""
    holds, pairs = True, max(round(SEASONED_GAMES * scale / 2), 1)
    for level in (level for level in levels if level != EXPERT):
        results = [
            (rating_of(other), share_won((SEASONED[level], name), pairs, f"{seed} seasoned {other}"))
            for other, name in enumerate(ROBOT_NAMES)
        ]
        holds &= table_agrees(SEASONED[level], performance(results), rating_of(level, True))
    return holds


def seasoned_gains(seed: str, scale: float, levels: Sequence[int]) -> bool:
    """Each plays its own self of the first season, under its club's rules, with each deal from both seats."""
    holds = True
    for level in (level for level in levels if level != EXPERT):
        # Those of the last two clubs have least to learn, so their gains take more deals to show.
        count = SEASONED_DEALS * (4 if level in club_members(2) + club_members(3) else 1)
        gains = []
        for number, _ in deals(f"gain {seed}", round(count * scale)):
            points = 0
            for seat in (0, 1):
                hand = Hand(number, rules_of(level))
                while not hand.over:
                    robot = (SEASONED if hand.view.seat == seat else ROBOT_NAMES)[level]
                    hand.play(move_of(robot, hand.view, bytes(STYLE_SIZE)))
                points += Outcome(hand).points_for(seat)
            gains.append(points / 2)
        gain = mean_of(gains)
        stronger = gain.value > 1.96 * gain.error
        print(
            f"{SEASONED[level]} gains {gain.written('+.2f')} points a hand on {ROBOT_NAMES[level]}", end=", "
        )
        print(f"in {2 * len(gains)} hands{verdict(stronger)}", flush=True)
        holds &= stronger
    return holds


def length(seed: str, scale: float) -> bool:
    """Of a match at the first club, with the sparring partner `steady` in the person's seat."""
    for level in club_members(0):
        games = [
            list(play_game(("steady", ROBOT_NAMES[level]), club_rules(0), f"{seed} {game}", game % 2, [0, 0]))
            for game in range(max(round(TIMED_GAMES * scale), 1))
        ]
        hands = mean(map(len, games))
        turns = mean(sum(hand.view.turns for hand, _, _ in game) for game in games) / 2
        minutes = (turns * (PERSONS_TURN + ROBOTS_TURN) + hands * BETWEEN_HANDS) / 60
        print(f"{ROBOT_NAMES[level]}: {hands:.1f} hands, {turns:.0f} turns each, about {minutes:.1f} minutes")
    return True


def main() -> None:
    parts: dict[str, Part] = {
        "habits": for_each(habit_shows, False),
        "advice": for_each(advice_gains, False),
        "styles": lambda seed, scale, _: styles(seed, scale),
        "ratings": lambda seed, scale, _: ratings(seed, scale),
        "length": lambda seed, scale, _: length(seed, scale),
        "seasoned-habits": for_each(habit_shows, True),
        "seasoned-advice": for_each(advice_gains, True),
        "seasoned-gains": seasoned_gains,
        "seasoned-ratings": seasoned_ratings,
    }
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.rivals", description=__doc__)
    # The advice is written for the first season, so nothing claims that it holds in the harder one.
    claimed = [name for name in parts if name != "seasoned-advice"]
    parser.add_argument("--only", nargs="+", choices=parts, default=claimed)
    parser.add_argument(
        "--robots",
        nargs="+",
        choices=ROBOT_NAMES,
        default=ROBOT_NAMES,
        help="for the parts other than styles, ratings and length",
    )
    parser.add_argument("--seed", default="1")
    parser.add_argument("--scale", type=float, default=1, help="of the number of hands and games (default 1)")
    args = parser.parse_args()
    if not 0.01 <= args.scale <= 1000:
        parser.error("--scale must be from 0.01 to 1000")
    with suppress(ImportError):
        network.numpy = import_module("numpy")  # In place of ulab: the same moves in half the time.
    levels = [ROBOT_NAMES.index(robot) for robot in args.robots]
    failed = [name for name in args.only if not parts[name](args.seed, args.scale, levels)]
    if failed:
        sys.exit("Not shown: " + ", ".join(failed))


if __name__ == "__main__":
    main()
