"""The choices made before a game: its rules, and who plays."""

from __future__ import annotations

import struct

from gin.engine.rules import BY_UPCARD, DEAL_IN_TURN, RULE_SETS, Rules

PERSON = -1  # In place of a robot's level.
ROBOT_NAMES = ("Pip", "Cog", "Bolt", "Onyx")
LETTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

# In the order in which they are saved.
HOUSE_RULES = (
    "target",
    "knock_limit",
    "gin_bonus",
    "undercut_bonus",
    "big_gin",
    "game_bonus",
    "box_bonus",
    "next_dealer",
    "open_pile",
)
_FORMAT = "<BHbBBBHBBBB4b12s"
SETUP_SIZE = 29


class Setup:
    """`levels` and `initials` have four places, of which the first `players` count."""

    def __init__(self, saved: bytes = b"") -> None:
        self.rules = Rules()
        self.players = 2
        self.levels = [PERSON, 1, 1, 1]
        self.initials = ["P1", "P2", "P3", "P4"]
        if saved:
            self._unpack(saved)

    def pack(self) -> bytes:
        rules = [RULE_SETS.index(self.rules.name)] + [getattr(self.rules, rule) for rule in HOUSE_RULES]
        initials = "".join((letters + "   ")[:3] for letters in self.initials).encode()
        return struct.pack(_FORMAT, *(rules + [self.players] + self.levels + [initials]))

    @property
    def playable(self) -> bool:
        return self.rules.playable_by(self.players)

    def people(self) -> list[int]:
        return [player for player in range(self.players) if self.levels[player] == PERSON]

    def name(self, player: int) -> str:
        level = self.levels[player]
        if level == PERSON:
            return self.initials[player] if len(self.people()) > 1 else "You"
        twins = self.levels[:player].count(level)
        return ROBOT_NAMES[level][:3] + str(twins + 1) if twins else ROBOT_NAMES[level]

    def side_name(self, side: int) -> str:
        return self.name(side) + ("+" + self.name(side + 2) if self.players == 4 else "")

    def _unpack(self, saved: bytes) -> None:
        fields = struct.unpack(_FORMAT, saved)
        self.rules = rules = Rules(RULE_SETS[fields[0]])
        for index, rule in enumerate(HOUSE_RULES):
            setattr(rules, rule, fields[index + 1])
        self.players, self.levels, initials = fields[10], list(fields[11:15]), fields[15].decode()
        self.initials = [initials[at : at + 3].strip() for at in range(0, 12, 3)]
        if not (
            2 <= self.players <= 4
            and self.playable
            and rules.knock_limit >= BY_UPCARD
            and rules.next_dealer <= DEAL_IN_TURN
            and rules.open_pile <= 1
            and min(self.levels) >= PERSON
            and max(self.levels) < len(ROBOT_NAMES)
            and all(letter in LETTERS for letter in initials)
        ):
            raise ValueError("no such setup")
