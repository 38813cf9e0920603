"""The coach's words, which stay in the files of `text/` until they are wanted."""

from __future__ import annotations

from micropython import const

from gin.engine.cards import RANKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

FOLDER = __file__[: __file__.rfind("words.")]
_PIECE = const(240)  # Bytes. No line is as long.


def read_line(book: str, at: int, key: str = "") -> tuple[str, int]:
    """(the line at byte `at`, or the rest of the next that starts with `key`; where the next begins).

    That place is 0 past the end. A board is slow at `readline`.
    """
    start = f"\n{key} ".encode()
    with open(FOLDER + "text/" + book + ".txt", "rb") as file:
        while True:
            file.seek(at)
            piece = file.read(_PIECE)
            if not key:
                end = piece.find(b"\n") + 1
                return piece[:end].decode().strip(), end and at + end
            found = piece.find(start)
            if found >= 0:
                at, key = at + found + len(start), ""
            elif len(piece) < _PIECE:
                raise ValueError(f"{book}.txt has no {key}")
            else:
                at += _PIECE - len(start)


def say(book: str, key: str, *facts: object) -> str:
    """The line that starts with `key`, with the facts filled in. A list is cards, and a tuple one of them."""
    line = " " + read_line(book, 0, key)[0].format(*map(_worded, facts))
    for noun in "point,card,unseen card,turn,way,draw,hand".split(",") if " 1 " in line else ():
        line = line.replace(f" 1 {noun}s", " 1 " + noun)
    return line[1:].replace(" 1 draw that meld", " 1 draw that melds")


def spoken(*parts: str) -> str:
    """Sentences, one after another. Of the lines of cards that follow their bars, the first is kept."""
    halves = [part.partition("|") for part in parts]
    words = " ".join([half[0] for half in halves if half[0]])
    return "|".join([words] + [half[2] for half in halves if half[2]][:1])


def hint_button(labels: Mapping[str, str]) -> str:
    """How to ask for a hint on a board whose buttons have these labels."""
    return say("lessons", "button" if "hint" in labels else "pause", labels.get("hint"))


def about(tenths: int) -> int:
    """An estimate in whole points, as finer figures would promise too much."""
    return (tenths + 5) // 10


def _worded(fact: object) -> object:
    if isinstance(fact, (list, tuple)):
        return (" " if isinstance(fact, list) else " or ").join(map(_spelled, fact))
    return fact


def _spelled(card: int) -> str:
    return RANKS[card % 13].replace("T", "10") + "♣♦♥♠"[card // 13]
