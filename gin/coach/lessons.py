"""Reads the lessons' scripts from text/lessons.txt.

A script has one command a line:

    deal C1 ... C10 UPCARD   starts a hand, with the player to move. Every script begins with one
    past MOVES               makes moves unseen
    play MOVES               shows the other player making them
    say WORDS                waits for A
    point CARDS              points at them, or at `stock` or `pile`, while the next words show
    panel top, panel middle  moves the words. In the middle they leave the other hand in sight
    show CARDS               turns the other hand face up
    ask WORDS, pick WORDS    asks for a move, or for a card to lay off
    yes MOVES: WORDS         a reply to a right answer, and `no` to a wrong one. The first match is used

A move is `pass`, `take`, `+7H` to draw that card, `+` for the other player's draw, `7H` to throw or `!7H` to
knock. In a reply, `*` is any move and `!` any knock. Words get three lines of about 35 letters, and `{0}` in
them says how to ask for a hint on this board.

The tests check that every position is legal, every legal move has a reply, the expert agrees with the answer,
and the words fit every screen.
"""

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
