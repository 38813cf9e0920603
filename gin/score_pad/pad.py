"""The questions that settle a hand on the score pad."""

from __future__ import annotations

from gin.engine.cards import SPADES
from gin.engine.rules import BY_UPCARD, DRAWN, UNDERCUT
from gin.engine.sheet import NOBODY, Sheet
from gin.score_pad.evening import evening_of
from gin.score_pad.seating import seat_players, seats_due
from gin.score_pad.writing import with_hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile

ELEVEN_MELDED = -1  # In place of the knocker's count.
WENT_OUT, AGAINST, UPCARD, SPADE, OWN_COUNT, THEIR_COUNT = range(6)


class Pad:
    """`answers` has a value for each question, which starts as the commonest."""

    def __init__(self, profile: Profile) -> None:
        self.evening = evening = evening_of(profile)
        self.setup, self.game = evening.setup, evening.game if evening.hand >= 0 else -1
        self.sheet = evening.sheet(self.game)
        self._seats = seats_due(evening, self.sheet) if evening.hand < 0 else (0, 1)
        self.answers = [min(self._seats), max(self._seats), 9, 0, 5, 20]
        self._mend()

    def questions(self) -> list[int]:
        """Only those that matter under these rules."""
        rules = self.setup.rules
        if self.answers[WENT_OUT] == NOBODY:
            return [WENT_OUT]
        # Cards show their own counts, and leave only the question whether the knocker has eleven.
        counts = not self.evening.by_cards
        knocker = counts or rules.big_gin
        asked = (
            True,
            self.sheet.sides == 3,
            rules.knock_limit == BY_UPCARD,
            rules.spade_doubles,
            knocker,
            counts,
        )
        return [question for question, matters in enumerate(asked) if matters]

    def choices(self, question: int) -> list[int]:
        """Only the answers that the rules allow after the earlier ones."""
        rules, sides = self.setup.rules, list(range(self.sheet.sides))
        if question == WENT_OUT:
            return sides + [NOBODY]
        if question == AGAINST:
            return [side for side in sides if side != self.answers[WENT_OUT]]
        if question == OWN_COUNT:
            most = 0 if self.evening.by_cards else rules.limit(self.upcard())
            return list(range(ELEVEN_MELDED if rules.big_gin else 0, most + 1))
        return list(range(13 if question == UPCARD else 2 if question == SPADE else 99))

    def turn(self, question: int, steps: int) -> None:
        """Counts stop at their ends. The other answers go round."""
        choices = self.choices(question)
        at = choices.index(self.answers[question]) + steps
        at = min(max(at, 0), len(choices) - 1) if question >= OWN_COUNT else at % len(choices)
        self.answers[question] = choices[at]
        if question == WENT_OUT and choices[at] in self._seats:
            self.answers[AGAINST] = sum(self._seats) - choices[at]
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
        ending, points = self.setup.rules.score(max(own, 0), theirs, self.upcard(), own == ELEVEN_MELDED)
        return against if ending == UNDERCUT else by, ending, points

    def lines_with_it(self) -> bytes:
        """Those of its game once this hand is written. A new one also settles who was seated."""
        evening, alone = self.evening, Sheet(self.setup.rules, self.setup.players)
        side, ending, points = self.result()
        alone.write(side, ending, points, self.setup.rules.multiplier(self.upcard()) > 1)
        if evening.hand < 0 and ending != DRAWN:
            seat_players(evening, self.sheet, self.answers[WENT_OUT], self.answers[AGAINST])
        return with_hand(evening.games[self.game], evening.hand, bytes(alone.lines))

    def upcard(self) -> int:
        return self.answers[UPCARD] + 13 * SPADES * self.answers[SPADE]

    def _mend(self) -> None:
        for question in (AGAINST, OWN_COUNT):
            choices = self.choices(question)
            if self.answers[question] not in choices:
                self.answers[question] = choices[-1]
