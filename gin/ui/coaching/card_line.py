"""The line of cards that follows the coach's words."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage


def fitted(stage: Stage, line: str) -> str:
    """A label and its cards. They close up if the line is too wide, and then the last become a count."""
    label, _, rest = line.partition(": ")
    cards = rest.split()
    for count in range(len(cards), 0, -1):
        if stage.font.width(line) > stage.inner:
            line = label + ": " + "".join(cards[:count]) + f" +{len(cards) - count}" * (count < len(cards))
    return line
