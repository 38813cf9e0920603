"""Reads the lessons' scripts. docs/coach.md describes their commands."""

from __future__ import annotations

from gin.engine.cards import card_named
from gin.engine.moves import DRAW, KNOCK, PASS, STOCK, TAKE
from gin.engine.rules import Rules
from gin.engine.view import View
from gin.files import read_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Answers = list[tuple[bool, list[str], str]]

_SCRIPTS = "coach/text/lessons.txt"


class Script:
    """`at` is where the next line begins in the file."""

    def __init__(self, lesson: int) -> None:
        self.at = read_line(_SCRIPTS, 0, f"lesson{lesson + 1}")[1]

    def next(self) -> tuple[str, str]:
        """(command, the rest of its line), or ("", "") at the end."""
        line = ""
        while self.at and not line:
            line, self.at = read_line(_SCRIPTS, self.at)
        command, _, rest = line.partition(" ")
        return ("", "") if command.startswith("lesson") else (command, rest)

    def answers(self) -> Answers:
        """(right, the moves that it is for, the reply) of each line under a question."""
        found: Answers = []
        while True:
            at = self.at
            command, rest = self.next()
            if command not in ("yes", "no"):
                self.at = at
                return found
            moves, _, reply = rest.partition(": ")
            found.append((command == "yes", moves.split(), reply))


def cards_named(words: str) -> list[int]:
    return [card_named(word) for word in words.split()]


def dealt(words: str) -> View:
    """The non-dealer's view of ten cards and an upcard."""
    cards = cards_named(words)
    return View(Rules(), 0, cards[:10], cards[10])


def move_named(word: str) -> tuple[int, int]:
    """(move, the card that it draws or -1)."""
    if word in ("pass", "take"):
        return PASS if word == "pass" else TAKE, -1
    if word[0] == "+":
        return STOCK, card_named(word[1:]) if word[1:] else -1
    return card_named(word[-2:]) + KNOCK * (word[0] == "!"), -1


def moves_named(view: View, words: str) -> Iterator[tuple[int, int]]:
    """The view must see each move before the next is read. A card where a draw is due is drawn and thrown."""
    for word in words.split():
        move, drawn = move_named(word)
        if move < KNOCK and view.phase == DRAW:
            yield STOCK, move
        yield move, drawn


def reply_to(answers: Answers, move: int) -> tuple[bool, int, str]:
    """(right, the card that the move draws or -1, the reply). `*` is any move, and `!` any knock."""
    for right, words, reply in answers:
        for word in words:
            if word in ("*", "!"):
                if word == "*" or KNOCK <= move < PASS:
                    return right, -1, reply
            elif move_named(word)[0] == move:
                return right, move_named(word)[1], reply
    raise ValueError("the lesson has no reply to that move")
