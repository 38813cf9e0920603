"""The line of cards that follows the coach's words."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage


def fitted(stage: Stage, line: str) -> str:
    """A label and its cards. If they are too wide, each rank is named once, and the last become a count."""
    label, _, rest = line.partition(": ")
    cards = rest.split()
    for count in range(len(cards), 0, -1):
        if stage.font.width(line) > stage.inner:
            line = label + ":"
            for card in cards[:count]:
                rank = " " + card[:-1]
                line = line.replace(rank, rank + card[-1]) if rank in line else line + " " + card
            line += f" +{len(cards) - count}" * (count < len(cards))
    return line
