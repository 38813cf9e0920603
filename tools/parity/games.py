"""Plays whole games between robots and prints every move. It runs on both interpreters."""

from __future__ import annotations

from gin.engine.match import Match, first_seats
from gin.engine.moves import KNOCK
from gin.engine.rules import DRAWN, RULE_SETS, UNDERCUT, Rules
from gin.engine.sheet import NOBODY, Sheet
from gin.engine.showdown import Showdown
from gin.engine.shuffle import number_after
from gin.robot.choose import decide
from gin.robot.levels import LEVELS
from gin.robot.style import STYLE_SIZE, remember

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View


def choose(view: View, level: int, style: bytearray) -> int:
    thinking = decide(view, level, style)
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        return done.value


def play_hand(match: Match, levels: list[int], styles: list[bytearray]) -> None:
    hand, seats = match.hand, match.seats
    while not hand.over:
        seat = hand.view.seat
        hand.play(choose(hand.view, levels[seats[seat]], styles[seats[1 - seat]]))
    last = hand.view
    print("hand", hand.number, seats, list(last.moves))
    winner, ending, points = last.seat, DRAWN, 0
    if last.moves[-1] >= KNOCK:
        showdown = Showdown(last.held, hand.views[1 - last.seat].held, last.rules, last.upcard)
        print("showdown", showdown.melds, showdown.loose, showdown.laid_off, showdown.points)
        ending, points = showdown.ending, showdown.points
        winner ^= int(ending == UNDERCUT)
    for seat in range(2):
        shown = None if ending == DRAWN else hand.views[1 - seat].held
        remember(styles[seats[1 - seat]], hand.views[seat], shown)
    match.finish_hand(winner, ending, points, number_after(hand.number))


def play_game(rules: str, levels: list[int], number: int) -> None:
    match = Match(Sheet(Rules(rules), len(levels)), first_seats(len(levels), number), number)
    styles = [bytearray(STYLE_SIZE) for _ in levels]
    while match.sheet.winner == NOBODY:
        play_hand(match, levels, styles)
    print("game", rules, levels, match.sheet.winner, match.sheet.totals())


def main() -> None:
    """Under each rule set: the expert against every level, a table of three or four, and the other rivals."""
    expert = len(LEVELS) - 1
    for index, rules in enumerate(RULE_SETS):
        tables = [[level, expert] for level in range(len(LEVELS))]
        tables.append([0, 1, 2] if index % 2 else [0, 1, 2, expert])
        # Each of the eight plays under each rule set, and meets another opponent from one to the next.
        tables += [[4 + place, 8 + (place + index) % 4] for place in range(4)]
        for table, levels in enumerate(tables):
            play_game(rules, levels, 1000 * index + table)
