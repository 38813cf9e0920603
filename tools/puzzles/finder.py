"""Finds the coach's puzzles again, as is due when the robot's table changes: python -m tools.puzzles.finder

Robots play the deal numbers in order, and each deal gives at most one puzzle. The expert must find one answer
clearly best, and `tools.puzzles.playout` must confirm that without the network. It needs the `train` extra.

Every grade has each of its theme's answers equally often, and no way of `tools.puzzles.pressing` solves more
than MOST_SOLVED of it. Beyond that, a puzzle is the harder if the casual robot goes wrong, if the club robot
does, and the narrower its margin is. For the shipped puzzles, playing out confirmed 216 of 374 clear answers.
"""

from __future__ import annotations

import random
import re
import struct
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, count
from pathlib import Path
from typing import NamedTuple

from gin.coach.facts import Dangers, flipped, gains_nothing, least_left, touching
from gin.coach.hint import advise
from gin.coach.knocking import EARLY
from gin.coach.puzzles import AS_GOOD, EACH, HEAD, IN_A_GRADE, THEMES
from gin.engine.hand import Hand
from gin.engine.melds import after_discard
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, TAKE
from gin.engine.rules import Rules
from gin.engine.view import DEAD_STOCK, View
from gin.files import GIN_FOLDER
from gin.robot.choose import decide, weigh
from gin.robot.levels import CASUAL, CLUB
from gin.robot.network import Choice
from gin.robot.style import STYLE_SIZE

from ..entries import file_of
from ..thinking import finish
from .playout import gains
from .pressing import Way, solving

SHAPE, PICK_UPS, SAFE, DRAW, KNOCKING, ENDING = range(THEMES)
CLEAR = 20  # The answer leads every wrong one by this many tenths of a point.
RIVALS = 3  # The most tempting of those are played out, on CHAINS times DEALS deals.
MOST_MOVES = 64  # That lead to a puzzle.
CHAINS, DEALS = 24, 80
LEAST_GAIN = 1.0  # Points, over each of them. The gain must also be twice its standard error.
SHORT_STOCK = 8
MOST_SOLVED = 7  # Of a grade, by any one way of pressing. The finder aims at one fewer.
NO_STYLE = bytes(STYLE_SIZE)
# The theme of a throw is the reason that the coach gives for it.
REASONS = {
    PICK_UPS: "they took|fits any meld",
    SAFE: "might use|looks safer|ways?, but",
    SHAPE: "would meld them|You keep|New meld",
}


class Kind(NamedTuple):
    """To "wait" is to throw where a knock is allowed. Most draws are plain, so `tricky` ones are sought."""

    theme: int
    answer: str
    tricky: bool = False


WANTED = {
    **{Kind(theme, "throw"): EACH for theme in REASONS},
    **{
        Kind(DRAW, answer, tricky): 12 if tricky else 6
        for answer in ("take", "draw")
        for tricky in (False, True)
    },
    **{Kind(KNOCKING, answer): 18 for answer in ("knock", "wait")},
    **{Kind(ENDING, answer): 12 for answer in ("knock", "wait", "throw")},
}


class Puzzle(NamedTuple):
    kind: Kind
    difficulty: tuple[bool, bool, int]
    number: int
    made: bytes
    moves: list[int]  # The answer, then the wrong ones to play out.
    ways: frozenset[Way]  # That solve it.


def wrong_answers(view: View, choices: list[Choice]) -> list[Choice]:
    """The best first, except that where a knock is allowed, the best with the other answer to that leads."""
    best = choices[0]
    wrong = [choice for choice in choices if best.worth - choice.worth >= AS_GOOD]
    other = [choice for choice in wrong if choice.knocks != best.knocks][:1] if view.knocks() else []
    return other + [choice for choice in wrong if choice not in other]


def lead_of(view: View, choices: list[Choice]) -> int:
    """Over every wrong answer. A throw may have one twin that is as good, as two dead kings are."""
    best, wrong = choices[0], wrong_answers(view, choices)
    twins = [choice for choice in choices[1:] if choice not in wrong]
    if not wrong or len(twins) > 1 or any(twin.knocks != best.knocks for twin in twins):
        return 0
    return best.worth - max(choice.worth for choice in wrong)


def every_choice(view: View) -> list[Choice]:
    """The expert judges only a few throws unless it is asked about another."""
    judged: dict[int, Choice] = {}
    for move in range(BIG_GIN):
        if move not in judged and not view.refusal(move):
            judged = {choice.move: choice for choice in finish(weigh(view, NO_STYLE, move))} | judged
    best = finish(weigh(view, NO_STYLE))[0].move
    return sorted(judged.values(), key=lambda choice: (choice.move != best, -choice.worth, choice.move))


def kind_of(view: View, best: int, tempting: int, tricky: bool) -> Kind | None:
    if view.phase != DISCARD:
        card = view.pile[-1]
        if best == TAKE:
            return Kind(DRAW, "take", tricky) if least_left(flipped(view.held, card), card) else None
        return Kind(DRAW, "draw", tricky) if touching(view.held, card) or not gains_nothing(view) else None
    if view.stock == DEAD_STOCK or not least_left(view.held, view.taken):
        return None
    ending = view.stock <= SHORT_STOCK
    if view.knocks():
        # The lessons teach an early knock, so no puzzle hangs on an exception to that.
        if best < KNOCK and (view.turns + 1) // 2 <= EARLY:
            return None
        return Kind(ENDING if ending else KNOCKING, "knock" if best >= KNOCK else "wait")
    theme = theme_of_throw(view, best, tempting)
    if theme is None or (ending and theme == SHAPE):
        return None
    return Kind(ENDING if ending else theme, "throw")


def theme_of_throw(view: View, best: int, tempting: int) -> int | None:
    """Counting must not give the answer. A tempting card that could feed a pick-up settles the theme."""
    if after_discard(view.held, tempting) > after_discard(view.held, best):
        return None
    words = finish(advise(view, NO_STYLE, tempting))[2]
    themes = [PICK_UPS] if Dangers(view).fed_pick(tempting) >= 0 else [SAFE, SHAPE]
    return next((theme for theme in themes if re.search(REASONS[theme], words)), None)


def puzzle_at(number: int, view: View, choices: list[Choice]) -> Puzzle | None:
    lead = lead_of(view, choices)
    if lead < CLEAR:
        return None
    best, wrong = choices[0].move, [choice.move for choice in wrong_answers(view, choices)]
    casual, tempting = finish(decide(view, CASUAL, NO_STYLE)), wrong[0]
    if view.phase == DISCARD and not view.knocks():
        tempting = casual if casual in wrong else min(wrong, key=lambda card: after_discard(view.held, card))
    kind = kind_of(view, best, tempting, casual in wrong)
    if not kind:
        return None
    rivals = sorted(wrong, key=lambda move: move != tempting)[:RIVALS]
    difficulty = casual in wrong, finish(decide(view, CLUB, NO_STYLE)) in wrong, -lead
    ways = solving(view, [choice.move for choice in choices if choice.move not in wrong])
    return Puzzle(kind, difficulty, number, bytes(view.moves), [best, *rivals], ways)


def candidates(number: int) -> Iterator[Puzzle]:
    """The expert plays the club player, and itself in every other deal, as those hands last longer."""
    hand = Hand(number, Rules())
    while not hand.over and len(hand.view.moves) <= MOST_MOVES:
        view = hand.view
        if number % 2 and view.seat == number // 2 % 2:
            hand.play(finish(decide(view, CLUB, NO_STYLE)))
            continue
        choices = finish(weigh(view, NO_STYLE, finish(decide(view, CASUAL, NO_STYLE))))
        if puzzle := puzzle_at(number, view, choices):
            yield puzzle
        hand.play(choices[0].move)


def late_knocks(number: int) -> Iterator[Puzzle]:
    """The expert seldom leaves a good knock so late. Of two casual players, one holds out for gin."""
    hand = Hand(number, Rules())
    while not hand.over and len(hand.view.moves) <= MOST_MOVES:
        view = hand.view
        move = finish(decide(view, CASUAL, NO_STYLE))
        if view.seat == number % 2 and view.knocks() and least_left(view.held, view.taken):
            late = view.stock <= SHORT_STOCK
            if late and (puzzle := puzzle_at(number, view, finish(weigh(view, NO_STYLE, move)))):
                yield puzzle
            move %= KNOCK
        hand.play(move)


def confirmed(view: View, moves: list[int], seed: int) -> bool:
    return all(gain >= max(LEAST_GAIN, 2 * error) for gain, error in gains(view, moves, CHAINS, DEALS, seed))


def excess(puzzles: Iterable[Puzzle], most: int) -> int:
    """How many solutions the ways have among these, beyond the `most` that each may."""
    solved = Counter(way for puzzle in puzzles for way in puzzle.ways)
    return sum(max(times - most, 0) for times in solved.values())


def is_wanted(puzzle: Puzzle, found: dict[Kind, list[Puzzle]]) -> bool:
    """Of the puzzles that a plain throw solves, no way may solve more than half."""
    alike, wanted = [*found[puzzle.kind], puzzle], WANTED[puzzle.kind]
    plain = puzzle.kind.answer in ("throw", "wait")
    return len(alike) <= wanted and not (plain and excess(alike, wanted // 2))


def find() -> list[Puzzle]:
    found: dict[Kind, list[Puzzle]] = {kind: [] for kind in WANTED}
    tried, search = Counter[bool](), candidates
    for number in count(1):
        for rough in sorted(search(number), key=lambda puzzle: len(found[puzzle.kind]) / WANTED[puzzle.kind]):
            view = Hand(number, Rules(), (0, 0), rough.made).view
            puzzle = puzzle_at(number, view, every_choice(view)) if is_wanted(rough, found) else None
            if puzzle and is_wanted(puzzle, found):
                holds = confirmed(view, puzzle.moves, number)
                tried[holds] += 1
                if holds:
                    found[puzzle.kind].append(puzzle)
                    break
        lacking = {kind: WANTED[kind] - len(found[kind]) for kind in WANTED}
        if not any(lacking.values()):
            break
        if all(kind.theme == ENDING and kind.answer != "throw" for kind in WANTED if lacking[kind]):
            search = late_knocks
        elif number % 250 == 0:
            print(f"{number} deals; still wanted:", *lacking.values(), flush=True)
    print(f"{number} deals; playing out confirmed {tried[True]} of {tried.total()} clear answers")
    return [puzzle for puzzles in found.values() for puzzle in puzzles]


def in_grades(puzzles: list[Puzzle]) -> list[list[Puzzle]]:
    """Of one theme. Puzzles of one answer and much the same difficulty change places to foil the ways."""
    answers = sorted({puzzle.kind.answer for puzzle in puzzles})
    each = IN_A_GRADE // len(answers)
    ranked = sorted(puzzles, key=lambda puzzle: (puzzle.kind.answer, puzzle.difficulty))
    swaps = sorted(combinations(range(len(ranked)), 2), key=lambda pair: pair[1] - pair[0])

    def graded(order: list[Puzzle]) -> list[list[Puzzle]]:
        return [[puzzle for at, puzzle in enumerate(order) if at // each % 3 == grade] for grade in range(3)]

    def flaws(order: list[Puzzle]) -> list[int]:
        return [
            sum(excess(grade, most) for grade in graded(order)) for most in (MOST_SOLVED, MOST_SOLVED - 1)
        ]

    while any(now := flaws(ranked)):
        for one, other in swaps:
            changed = ranked[:]
            changed[one], changed[other] = ranked[other], ranked[one]
            if ranked[one].kind.answer == ranked[other].kind.answer and flaws(changed) < now:
                ranked = changed
                break
        else:
            break
    if now[0]:
        raise SystemExit(f"some way of pressing solves too much of theme {puzzles[0].kind.theme + 1}")
    return graded(ranked)


def write(found: list[Puzzle]) -> None:
    """A grade's puzzles are shuffled, so that one answer tells nothing of the next."""
    records: list[bytes] = []
    for theme in range(THEMES):
        for grade in in_grades([puzzle for puzzle in found if puzzle.kind.theme == theme]):
            for puzzle in random.Random(len(records)).sample(grade, IN_A_GRADE):
                records.append(struct.pack(HEAD, puzzle.number, *puzzle.moves[:2]) + puzzle.made)
    Path(GIN_FOLDER, "coach/puzzles.bin").write_bytes(file_of(records))
    print(f"wrote {len(records)} puzzles")


if __name__ == "__main__":
    write(find())
