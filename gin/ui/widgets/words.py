"""How rules and robots are put into words."""

from __future__ import annotations

from gin.robot.levels import LEVELS, ROBOT_NAMES
from gin.robot.rivals import title_of
from gin.words import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.rules import Rules


def rules_name(rules: Rules) -> str:
    """With a + if any house rule is in force."""
    return capital(rules.name) + ("+" if rules.changed else "")


def robot_kind(level: int) -> str:
    if level < len(LEVELS):
        return capital(LEVELS[level])
    return title_of(level)


def robot_title(level: int) -> str:
    return ROBOT_NAMES[level] + ", " + robot_kind(level)
