"""The far side of the table: the other player's portrait, cards and words."""

from __future__ import annotations

from gin.engine.cards import cards_in
from gin.engine.moves import DISCARD
from gin.ui.draw.cards import BACK, Fan, Pack
from gin.ui.draw.colours import PALE, WHITE
from gin.ui.draw.portrait import Portrait
from gin.ui.draw.text import RIGHT, Text
from gin.ui.table.chatter import DEAL, GREETING, reaction, remark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View
    from gin.ui.draw.stage import Stage


class Rival:
    """It takes the stage from its top to `bottom`, where the rail ends and the felt begins."""

    def __init__(self, stage: Stage, name: str, level: int, chatty: bool) -> None:
        self.name, self._level, self.chatty, self._stage = name, level, chatty and level >= 0, stage
        self.hand = self.greeting = -1  # In a game: which hand of it this is, and the game's `greeting`.
        self.says = self.remarked = ""  # A friend's words, which stay until changed, and their latest remark.
        rail = stage.top + (39 if stage.art.large else 20)
        shadow = rail + 2 + stage.art.large
        self.bottom = shadow + 1
        stage.bands += [
            (stage.top, rail, 0x24202C),
            (rail, rail + 1, 0xC08848),
            (rail + 1, shadow, 0x804C24),
            (shadow, self.bottom, stage.look.shade),
        ]
        self.face = face = Portrait(stage, level, stage.margin, 0)
        face.move_to(face.left, rail - face.bottom)
        minis = Pack(stage, True)
        y = (stage.top + rail - minis.height) // 2
        self.cards = Fan(stage, minis, 11, face.right + stage.margin, y, minis.width - 1)
        self.cards.back_pitch = stage.px(3)
        y = (stage.top + rail - stage.font.height) // 2 + 1
        self._words = Text(stage, "", face.right, y, PALE, stage.inner + stage.margin - face.right, 1, RIGHT)

    def show(self, view: View) -> None:
        picks = cards_in(view.their_picks)
        count = 11 if view.phase == DISCARD and view.turn != view.seat else 10
        self.cards.show([BACK] * (count - len(picks)) + picks)
        self.react(*reaction(view))

    def react(self, mood: int, occasion: int, choice: int = 0) -> None:
        """Its name stands there while it has nothing to say, or no room to say it."""
        self.face.show(self._level, mood)
        if occasion == DEAL and not self.hand and self.greeting >= 0:
            occasion, choice = GREETING, self.greeting
        elif self.hand >= 0:
            choice = self.hand
        self.say(remark(self._level, occasion, choice) if self.chatty and occasion >= 0 else self.says)

    def say(self, words: str) -> bool:
        """Returns whether there was room."""
        cards = self.cards
        room = self._words.right - cards.at(max(len(cards.cards) - 1, 0))[0] - cards.pack.width - 2
        spoken = 0 < self._stage.font.width(words) <= room
        self._words.colour = WHITE if spoken else PALE
        self._words.write(words if spoken else self.name)
        return spoken
