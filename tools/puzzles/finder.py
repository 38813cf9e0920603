"""Finds the coach's puzzles again, as is due when the robot's table changes: python -m tools.puzzles.finder

Robots play the deal numbers in order, and each deal gives at most one puzzle. The expert must find one answer
clearly best, and `tools.puzzles.playout` must confirm that without the network. It needs the `train` extra.

Easy throws are those that the casual robot finds. The rest are graded by whether the club robot does, and by
how narrow the margin is. For the shipped puzzles, playing out confirmed 216 of 297 clear answers.
"""

from __future__ import annotations

import random
import re
import struct
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gin.coach.facts import flipped, gains_nothing, least_left, touching
from gin.coach.hint import explain
from gin.coach.knocking import EARLY
from gin.coach.puzzles import AS_GOOD, EACH, HEAD, THEMES
from gin.engine.hand import Hand
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, TAKE
from gin.engine.rules import Rules
from gin.engine.view import View
from gin.files import GIN_FOLDER
from gin.robot.choose import decide, weigh
from gin.robot.network import Choice
from gin.robot.style import STYLE_SIZE

from ..entries import file_of
from ..thinking import finish
from .playout import gains

SHAPE, PICK_UPS, SAFE, DRAW, KNOCKING, ENDING = range(THEMES)
CLEAR = 20  # The answer leads every wrong one by this many tenths of a point.
RIVALS = 3  # The most tempting of those are played out, on CHAINS times DEALS deals.
MOST_MOVES = 58  # That lead to a puzzle.
CHAINS, DEALS = 24, 80
LEAST_GAIN = 1.0  # Points, over each of them. The gain must also be twice its standard error.
SHORT_STOCK = 8
NO_STYLE = bytes(STYLE_SIZE)
# The theme of a throw is the reason that the coach gives for it.
REASONS = {
    PICK_UPS: "they took|fits any meld",
    SAFE: "might use|looks safer|ways?, but",
    SHAPE: "would meld them|You keep|New meld",
}


class Puzzle(NamedTuple):
    """`side` is which of two answers it has, or for a throw whether a casual player goes wrong."""

    theme: int
    side: bool
    difficulty: tuple[bool, int]
    number: int
    made: bytes
    moves: list[int]  # The answer, then the wrong ones to play out.


def wanted(theme: int, side: bool) -> int:
    """Of two answers, each is right as often. Easy throws are those that a casual player finds."""
    return EACH // 2 if theme in (DRAW, KNOCKING) else EACH // 3 * (1 + side)


def wrong_answers(view: View, choices: list[Choice]) -> list[Choice]:
    """The best first. Where the question is whether to knock, the card that is thrown does not count."""
    best = choices[0]
    if view.knocks():
        return [choice for choice in choices if choice.knocks != best.knocks]
    return [choice for choice in choices if best.worth - choice.worth >= AS_GOOD]


def is_clear(view: View, choices: list[Choice]) -> bool:
    """A throw may have one twin that is as good, as two dead kings are."""
    wrong = wrong_answers(view, choices)
    right = len(choices) - len(wrong) if not view.knocks() else 1
    return bool(wrong) and right <= 1 + (view.phase == DISCARD) and choices[0].worth - wrong[0].worth >= CLEAR


def every_choice(view: View) -> list[Choice]:
    """The expert judges only a few throws unless it is asked about another."""
    judged: dict[int, Choice] = {}
    for move in range(BIG_GIN):
        if move not in judged and not view.refusal(move):
            judged = {choice.move: choice for choice in finish(weigh(view, NO_STYLE, move))} | judged
    best = finish(weigh(view, NO_STYLE))[0].move
    return sorted(judged.values(), key=lambda choice: (choice.move != best, -choice.worth, choice.move))


def theme_of(view: View, choices: list[Choice], tempting: int) -> int | None:
    best = choices[0]
    if view.phase != DISCARD:
        card = view.pile[-1]
        if best.move == TAKE:
            return DRAW if least_left(flipped(view.held, card), card) else None
        return DRAW if touching(view.held, card) or not gains_nothing(view) else None
    if not least_left(view.held, view.taken):
        return None
    if view.stock <= SHORT_STOCK:
        return ENDING if view.stock > 2 else None
    if view.knocks():
        # The lessons teach an early knock, so no puzzle hangs on an exception to that.
        return KNOCKING if best.knocks or (view.turns + 1) // 2 > EARLY else None
    reason = finish(explain(view, choices, tempting))
    return next((theme for theme, words in REASONS.items() if re.search(words, reason)), None)


def puzzle_at(number: int, view: View, choices: list[Choice]) -> Puzzle | None:
    if not is_clear(view, choices):
        return None
    best, wrong = choices[0], [choice.move for choice in wrong_answers(view, choices)]
    casual = finish(decide(view, 1, NO_STYLE))
    rivals = sorted(wrong, key=lambda move: move != casual)[: 1 if view.knocks() else RIVALS]
    theme = theme_of(view, choices, rivals[0])
    if theme is None:
        return None
    side = (
        best.move >= KNOCK if theme == KNOCKING else best.move == TAKE if theme == DRAW else casual in wrong
    )
    lead = best.worth - wrong_answers(view, choices)[0].worth
    difficulty = theme not in (DRAW, KNOCKING) and finish(decide(view, 2, NO_STYLE)) in wrong, -lead
    return Puzzle(theme, side, difficulty, number, bytes(view.moves), [best.move, *rivals])


def candidates(number: int) -> Iterator[Puzzle]:
    """The expert plays the club player, and itself in every other deal, as those hands last longer."""
    hand = Hand(number, Rules())
    while not hand.over and len(hand.view.moves) <= MOST_MOVES:
        view = hand.view
        if number % 2 and view.seat == number // 2 % 2:
            hand.play(finish(decide(view, 2, NO_STYLE)))
            continue
        choices = finish(weigh(view, NO_STYLE, finish(decide(view, 1, NO_STYLE))))
        if puzzle := puzzle_at(number, view, choices):
            yield puzzle
        hand.play(choices[0].move)


def confirmed(view: View, moves: list[int], seed: int) -> bool:
    return all(gain >= max(LEAST_GAIN, 2 * error) for gain, error in gains(view, moves, CHAINS, DEALS, seed))


def find() -> dict[tuple[int, bool], list[Puzzle]]:
    found: dict[tuple[int, bool], list[Puzzle]] = defaultdict(list)
    kinds, tried = [(theme, side) for theme in range(THEMES) for side in (False, True)], Counter[bool]()

    def lacking(kind: tuple[int, bool]) -> float:
        return 1 - len(found[kind]) / wanted(*kind)

    for number in count(1):
        if not any(map(lacking, kinds)):
            break
        for rough in sorted(candidates(number), key=lambda puzzle: -lacking(puzzle[:2])):
            view = Hand(number, Rules(), (0, 0), rough.made).view
            puzzle = puzzle_at(number, view, every_choice(view)) if lacking(rough[:2]) else None
            if puzzle and lacking(puzzle[:2]):
                holds = confirmed(view, puzzle.moves, number)
                tried[holds] += 1
                if holds:
                    found[puzzle[:2]].append(puzzle)
                    break
        if number % 500 == 0:
            print(f"{number} deals:", *(len(found[kind]) for kind in kinds), flush=True)
    print(f"{number - 1} deals; playing out confirmed {tried[True]} of {tried.total()} clear answers")
    return found


def in_grades(theme: int, found: dict[tuple[int, bool], list[Puzzle]]) -> Iterator[Puzzle]:
    """A grade's puzzles are shuffled, so that one answer tells nothing of the next."""
    no, yes = (sorted(found[theme, side], key=lambda puzzle: puzzle.difficulty) for side in (False, True))
    ranked = [puzzle for pair in zip(no, yes) for puzzle in pair] if len(no) == len(yes) else no + yes
    for start in range(0, EACH, EACH // 3):
        yield from random.Random(theme * EACH + start).sample(ranked[start : start + EACH // 3], EACH // 3)


def main() -> None:
    found = find()
    records = [
        struct.pack(HEAD, puzzle.number, *puzzle.moves[:2]) + puzzle.made
        for theme in range(THEMES)
        for puzzle in in_grades(theme, found)
    ]
    Path(GIN_FOLDER, "coach/puzzles.bin").write_bytes(file_of(records))
    print(f"wrote {len(records)} puzzles")


if __name__ == "__main__":
    main()
