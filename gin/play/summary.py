"""What a score sheet tells of each side, beyond its total."""

from __future__ import annotations

from micropython import const

from gin.engine.rules import DRAWN, GIN, UNDERCUT
from gin.engine.sheet import NOBODY
from gin.save.folding import totals_folded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.sheet import Sheet

_MOST_STEPS = const(100)  # A graph could show no more.


def feats_of(sheet: Sheet, side: int) -> list[str]:
    """In a few words each, from the most telling. Of folded hands, only the boxes are known."""
    endings, best = [0] * (DRAWN + 1), 0
    for index in range(0 if sheet.folded else len(sheet)):
        winner, ending, points = sheet.line(index)
        if winner == side:
            endings[ending] += 1
            best = max(best, points)
    feats = [_counted(sheet.wins[side], "round" if sheet.players == 4 else "hand") + " won"]
    if sum(endings[:DRAWN]) > 1:
        feats.append(f"best {best}")
    for name, count in (("gin", sum(endings[GIN:DRAWN])), ("undercut", endings[UNDERCUT])):
        if count:
            feats.append(_counted(count, name))
    return feats


def _counted(count: int, name: str) -> str:
    return f"{count or 'No'} {name}{'s' * (count != 1)}"


def points_to_go(sheet: Sheet, side: int) -> int:
    """In the first game that is still open."""
    return sheet.target - sheet.totals()[side]


def running_totals(sheet: Sheet) -> list[list[int]]:
    """For each side, its points without bonuses: before the first line, and after each or every few."""
    totals = (totals_folded(sheet) + [0] * sheet.sides)[: sheet.sides]
    courses, every = [[total] for total in totals], len(sheet) // _MOST_STEPS + 1
    for index in range(len(sheet)):
        side, points = sheet.box(index)
        if side != NOBODY:
            totals[side] += points
        if (len(sheet) - 1 - index) % every == 0:
            for course, total in zip(courses, totals):
                course.append(total)
    return courses
