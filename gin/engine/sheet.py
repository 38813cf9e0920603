"""The score sheet: the hands written down, and the totals, boxes and bonuses that follow from them."""

from __future__ import annotations

from gin.engine.rules import DRAWN, GAME_BONUS, HANDS_POINTS, KNOCKED, SINGLE_HAND, UNDERCUT, WHOLE_TOTAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.rules import Rules

NOBODY = -1


class Tally:
    """One game's columns, by side. Hollywood has three games on a sheet, other rules one."""

    def __init__(self, sides: int) -> None:
        self.totals = [0] * sides
        self.boxes = [0] * sides
        self.extra_boxes = [0] * sides
        self.winner = NOBODY

    def bonuses(self, rules: Rules, side: int) -> tuple[int, int]:
        """(for the game, for boxes), once the game is closed. The first includes what a shutout adds."""
        for_game = rules.game_bonus if side == self.winner else 0
        for_boxes = (self.boxes[side] + self.extra_boxes[side]) * rules.box_bonus
        if self.shutout and side == self.winner:
            if rules.shutout == GAME_BONUS:
                for_game *= 2
            elif rules.shutout == HANDS_POINTS:
                for_game += self.totals[side]
            elif rules.shutout == WHOLE_TOTAL:
                for_game += self.totals[side] + for_game + for_boxes
        return for_game, for_boxes

    @property
    def shutout(self) -> bool:
        return self.winner != NOBODY and self.boxes[self.winner] == sum(self.boxes)

    def final(self, rules: Rules, side: int) -> int:
        return self.totals[side] + sum(self.bonuses(rules, side))


class Sheet:
    """A side is a player, or with four players a partnership: 0 and 2 against 1 and 3."""

    def __init__(self, rules: Rules, players: int, lines: bytes | bytearray = b"") -> None:
        if not 2 <= players <= 4:
            raise ValueError("gin is for two to four players")
        if not rules.playable_by(players):
            raise ValueError("Hollywood is for two or four players")
        self.rules = rules
        self.players = players
        self.sides = 3 if players == 3 else 2
        self.target = rules.target_for(players)
        self.games = [Tally(self.sides) for _ in range(1 if self.target == SINGLE_HAND else rules.games)]
        self.winner = NOBODY
        # Two bytes a hand: 2 bits of side, 3 of ending, 11 of points. Where doubling bears on extra boxes,
        # a doubled hand has DRAWN added to its ending.
        self.lines = bytearray()
        self.scored_in = bytearray()  # For each hand, a bit for each game that it put a box in.
        self.wins = [0] * self.sides
        self.folded = b""  # What hands before the first line came to: see gin.save.folding.
        self.copy_in(lines)

    def copy_in(self, lines: bytes | bytearray) -> None:
        """Adds hands in the form of `lines`."""
        first = len(self)
        self.lines.extend(lines)
        self.scored_in.extend(bytes(len(self) - first))
        for index in range(first, first + (len(lines) + 1) // 2):
            self._check(*self.line(index))
            self._score(index)

    def __len__(self) -> int:
        return len(self.lines) // 2

    def line(self, index: int) -> tuple[int, int, int]:
        """(the side that won, ending, points) of a hand."""
        return _unpack(self.lines, 2 * index)

    def box(self, index: int) -> tuple[int, int]:
        """(side, points) that a hand puts on the sheet. Partners' two hands are netted, on the second."""
        side, ending, points = self.line(index)
        if self.players != 4:
            return (NOBODY if ending == DRAWN else side), points
        if index % 2 == 0:
            return NOBODY, 0
        first_side, _, first_points = self.line(index - 1)
        balance = (-points if side else points) + (-first_points if first_side else first_points)
        return (int(balance < 0) if balance else NOBODY), abs(balance)

    def write(self, side: int, ending: int, points: int, doubled: bool = False) -> None:
        self._check(side, ending, points)
        if doubled and self.rules.extra_boxes and KNOCKED < ending < DRAWN:
            ending += DRAWN
        self.copy_in(bytes((side << 6 | ending << 3 | points >> 8, points & 255)))

    def _check(self, side: int, ending: int, points: int) -> None:
        if self.winner != NOBODY:
            raise ValueError("the game is over")
        if not (0 <= side < self.sides and 0 <= ending <= DRAWN and 0 <= points < 2048):
            raise ValueError("no such result")

    def _score(self, index: int) -> None:
        side, points = self.box(index)
        if side == NOBODY:
            return
        self.wins[side] += 1
        extra = self._extra_boxes(index, side)
        if self.players == 4:
            extra += self._extra_boxes(index - 1, side)
        due = [game for game in self.games[: self.wins[side]] if game.winner == NOBODY]
        for game in due or self.open_games()[:1]:
            game.totals[side] += points
            game.boxes[side] += 1
            game.extra_boxes[side] += extra
            self.scored_in[index] |= 1 << self.games.index(game)
            if game.totals[side] >= self.target:
                game.winner = side
        if not self.open_games():
            self.winner = sorted(game.winner for game in self.games)[len(self.games) // 2]

    def open_games(self) -> list[Tally]:
        return [game for game in self.games if game.winner == NOBODY]

    def totals(self) -> list[int]:
        """The scores by side in the first game still open, or in the last one."""
        return (self.open_games() or self.games[-1:])[0].totals

    def final(self, side: int) -> int:
        """All that a side has scored in a finished sheet, bonuses included."""
        return sum(game.final(self.rules, side) for game in self.games)

    def games_won(self, side: int) -> int:
        return sum(game.winner == side for game in self.games)

    def _extra_boxes(self, index: int, side: int) -> int:
        winner, ending, _ = self.line(index)
        if not self.rules.extra_boxes or winner != side or ending in (KNOCKED, DRAWN):
            return 0
        return (1 if ending == UNDERCUT else 2) << _doubled(self.lines, 2 * index)


def _doubled(lines: bytes | bytearray, at: int) -> bool:
    return lines[at] >> 3 & 7 > DRAWN


def _unpack(lines: bytes | bytearray, at: int) -> tuple[int, int, int]:
    head = lines[at]
    return head >> 6, (head >> 3 & 7) - DRAWN * _doubled(lines, at), (head & 7) << 8 | lines[at + 1]
