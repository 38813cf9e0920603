"""The choices made before a game: its rules, and who plays."""

from __future__ import annotations

import struct

from gin.engine.rules import HOUSE_RULES, RULE_SETS, Rules
from gin.robot.levels import BEGINNER, CASUAL, CLUB, EXPERT, FRIEND, PERSON, ROBOT_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile

LETTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

_TABLE = "<BB4b12s"  # The rule set, the players, their levels and initials. Two bytes a house rule follow.


class Setup:
    """`levels` and `initials` have four places, of which the first `players` count."""

    def __init__(self, saved: bytes = b"") -> None:
        """House rules that are newer than the save stay as the rule set has them."""
        self.rules = Rules()
        self.players = 2
        self.levels = [PERSON, CASUAL, CASUAL, CASUAL]
        self.initials = ["P1", "P2", "P3", "P4"]
        if saved:
            fields, size = struct.unpack_from(_TABLE, saved), struct.calcsize(_TABLE)
            self.rules, self.players, self.levels = Rules(RULE_SETS[fields[0]]), fields[1], list(fields[2:6])
            self.initials = [fields[6][at : at + 3].decode().strip() for at in range(0, 12, 3)]
            for rule, value in zip(HOUSE_RULES, struct.unpack(f"<{(len(saved) - size) // 2}h", saved[size:])):
                setattr(self.rules, rule, value)

    def pack(self) -> bytes:
        initials = "".join((letters + "   ")[:3] for letters in self.initials).encode()
        table = struct.pack(
            _TABLE, RULE_SETS.index(self.rules.name), self.players, *(self.levels + [initials])
        )
        return table + struct.pack(
            f"<{len(HOUSE_RULES)}h", *[getattr(self.rules, rule) for rule in HOUSE_RULES]
        )

    @property
    def playable(self) -> bool:
        rules = self.rules
        return rules.playable_by(self.players) and not (rules.eleven_cards and rules.reads_upcard)

    def seat(self, players: int) -> None:
        """Changes the size of the table. A robot that joins is one that is not there yet."""
        for player in range(self.players, players):
            if self.levels[player] != PERSON and self.levels[player] in self.levels[:player]:
                self.levels[player] = next(
                    level for level in (CASUAL, CLUB, BEGINNER, EXPERT) if level not in self.levels[:player]
                )
        self.players = players

    def people(self) -> list[int]:
        return [player for player in range(self.players) if self.levels[player] == PERSON]

    def name(self, player: int) -> str:
        level = self.levels[player]
        if level <= PERSON:
            return self.initials[player] if FRIEND in self.levels or len(self.people()) > 1 else "You"
        twins = self.levels[:player].count(level)
        return ROBOT_NAMES[level][:3] + str(twins + 1) if twins else ROBOT_NAMES[level]

    def side_names(self) -> list[str]:
        if self.players == 4:
            return [self.name(side) + "+" + self.name(side + 2) for side in (0, 1)]
        return [self.name(player) for player in range(self.players)]


def keep_for_next_game(profile: Profile, setup: Setup) -> None:
    if setup.playable:
        profile.setup = setup.pack()
        profile.save()
