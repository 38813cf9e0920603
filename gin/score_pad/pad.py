"""The score pad: a sheet for a game with real cards, and the questions that settle a hand on it."""

from __future__ import annotations

from gin.engine.cards import SPADES
from gin.engine.rules import BY_UPCARD, DRAWN, UNDERCUT
from gin.engine.sheet import NOBODY, Sheet
from gin.play.setup import Setup
from gin.save.bookmark import SCORE_PAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile

MOST_HANDS = 300  # So that the pad always leaves room in the save for a game.
ELEVEN_MELDED = -1  # In place of the knocker's count.
WENT_OUT, AGAINST, UPCARD, SPADE, OWN_COUNT, THEIR_COUNT = range(6)


class Pad:
    """`answers` has a value for each question, which starts as the commonest."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.setup = setup = Setup(profile.pad_setup)
        self.sheet = Sheet(setup.rules, setup.players, profile.pad_lines)
        self.answers = [0, 1, 9, 0, 5, 20]
        self._mend()

    @property
    def full(self) -> bool:
        return len(self.sheet) >= MOST_HANDS

    def questions(self) -> list[int]:
        """Only those that matter under these rules."""
        rules = self.setup.rules
        if self.answers[WENT_OUT] == NOBODY:
            return [WENT_OUT]
        asked = (True, self.sheet.sides == 3, rules.knock_limit == BY_UPCARD, rules.spade_doubles, True, True)
        return [question for question, matters in enumerate(asked) if matters]

    def choices(self, question: int) -> list[int]:
        """Only the answers that the rules allow after the earlier ones."""
        rules, sides = self.setup.rules, list(range(self.sheet.sides))
        if question == WENT_OUT:
            return sides + [NOBODY]
        if question == AGAINST:
            return [side for side in sides if side != self.answers[WENT_OUT]]
        if question == OWN_COUNT:
            return list(range(ELEVEN_MELDED if rules.big_gin else 0, rules.limit(self._upcard()) + 1))
        return list(range(13 if question == UPCARD else 2 if question == SPADE else 99))

    def turn(self, question: int, steps: int) -> None:
        """Counts stop at their ends. The other answers go round."""
        choices = self.choices(question)
        at = choices.index(self.answers[question]) + steps
        at = min(max(at, 0), len(choices) - 1) if question >= OWN_COUNT else at % len(choices)
        self.answers[question] = choices[at]
        self._mend()

    def half_entered(self, spot: int) -> bytes:
        return bytes([spot] + [answer + 1 for answer in self.answers])

    def go_on_with(self, half_entered: bytes) -> int:
        """Returns which of the questions is open."""
        for question, saved in enumerate(half_entered[1:]):
            if saved - 1 in self.choices(question):
                self.answers[question] = saved - 1
        self._mend()
        return min(sum(half_entered[:1]), len(self.questions()) - 1)

    def result(self) -> tuple[int, int, int]:
        """(the side that won, ending, points)."""
        by, against, _, _, own, theirs = self.answers
        if by == NOBODY:
            return 0, DRAWN, 0
        ending, points = self.setup.rules.score(max(own, 0), theirs, self._upcard(), own == ELEVEN_MELDED)
        return against if ending == UNDERCUT else by, ending, points

    def write(self) -> None:
        side, ending, points = self.result()
        self.sheet.write(side, ending, points, self.setup.rules.multiplier(self._upcard()) > 1)
        self._keep(bytes(self.sheet.lines))

    def undo(self) -> None:
        self._keep(self._profile.pad_lines[:-2])

    def _keep(self, lines: bytes) -> None:
        self._profile.pad_lines, self._profile.place = lines, SCORE_PAD
        self._profile.save()

    def _upcard(self) -> int:
        return self.answers[UPCARD] + 13 * SPADES * self.answers[SPADE]

    def _mend(self) -> None:
        for question in (AGAINST, OWN_COUNT):
            choices = self.choices(question)
            if self.answers[question] not in choices:
                self.answers[question] = choices[-1]


def begin_pad(profile: Profile, setup: Setup) -> None:
    profile.pad_setup, profile.pad_lines = setup.pack(), b""
    profile.save()
