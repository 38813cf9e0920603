"""How rules, robots and hands are put into words."""

from __future__ import annotations

from gin.engine.rules import DRAWN, ENDINGS
from gin.robot.levels import LEVELS, ROBOT_NAMES
from gin.robot.rivals import title_of
from gin.save.folding import hands_folded
from gin.words import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.rules import Rules
    from gin.engine.sheet import Sheet


def rules_name(rules: Rules) -> str:
    """With a + if any house rule is in force."""
    return capital(rules.name) + ("+" if rules.changed else "")


def robot_kind(level: int) -> str:
    if level < len(LEVELS):
        return capital(LEVELS[level])
    return title_of(level)


def robot_title(level: int) -> str:
    return ROBOT_NAMES[level] + ", " + robot_kind(level)


def hand_row(sheet: Sheet, line: int, names: list[str]) -> str:
    """A line of a score sheet, as a menu lists it."""
    side, ending, points = sheet.line(line)
    won = f"\t{points} to {names[side]}" * (ending != DRAWN)
    return f"{hands_folded(sheet) + line + 1} {capital(ENDINGS[ending])}{won}"
