"""The robots, whose faces change, and a person."""

from __future__ import annotations

from gin.ui.draw.art import FACES, PORTRAITS
from gin.ui.draw.items import Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from handheld.canvas import Canvas

CALM, THINKING, PLEASED, WORRIED, GLUM = range(5)


class Portrait(Picture):
    """A person's level is below 0."""

    def __init__(self, stage: Stage, level: int, x: int, y: int) -> None:
        super().__init__(stage, PORTRAITS, x, y)
        self.level, self.mood = level, CALM

    def show(self, level: int, mood: int = CALM) -> None:
        if (level, mood) != (self.level, self.mood):
            self.level, self.mood = level, mood
            self.touch()

    def paint(self, canvas: Canvas) -> None:
        art, level = self.stage.art, self.level
        art.paint(PORTRAITS + max(level, -1) % 13, self.left, self.top)
        if level >= 0:
            art.paint(FACES + 5 * level + self.mood, self.left, self.top)
