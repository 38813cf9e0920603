"""The coach's words, which stay in the files of `text/` until they are wanted."""

from __future__ import annotations

from gin.files import read_line
from gin.words import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping


def say(book: str, key: str, *facts: object) -> str:
    """The line that starts with `key`, with the facts filled in. A list is cards, and a tuple one of them."""
    line = " " + read_line("coach/text/" + book + ".txt", 0, key)[0].format(*map(_worded, facts))
    for noun in "point,card,unseen card,turn,way,draw,hand".split(",") if " 1 " in line else ():
        line = line.replace(f" 1 {noun}s", " 1 " + noun)
    return line[1:].replace(" 1 draw that meld", " 1 draw that melds")


def spoken(*parts: str) -> str:
    """Sentences, one after another. Of the lines of cards that follow their bars, the first is kept."""
    halves = [part.partition("|") for part in parts]
    words = " ".join([half[0] for half in halves if half[0]])
    return "|".join([words] + [half[2] for half in halves if half[2]][:1])


def hint_button(labels: Mapping[str, str]) -> str:
    """How to ask for a hint on a board whose buttons have these labels. One on the screen has none."""
    label = labels.get("hint")
    return say("lessons", "button" if label else "pause" if label is None else "tap", label)


def about(tenths: int) -> int:
    """An estimate in whole points, as finer figures would promise too much."""
    return (tenths + 5) // 10


def _worded(fact: object) -> object:
    if isinstance(fact, (list, tuple)):
        return (" " if isinstance(fact, list) else " or ").join(map(spelled, fact))
    return fact
