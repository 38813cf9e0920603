"""The screen in words that a screen reader can say."""

from __future__ import annotations

import re

from gin.engine.cards import RANKS, SUITS, name
from gin.ui.draw.cards import BACK
from sim import reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.cards import Fan
    from gin.ui.shell.loop import Loop

_RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_PIPS = "♣♦♥♠"
# Replaced in this order. Readers skip many of these signs, or say "black up-pointing triangle".
_SIGNS = (
    ("◀▶", " left or right "),
    ("▲▼", " up or down "),
    ("◀", " left "),
    ("▶", " right "),
    ("▲", " up "),
    ("▼", " down "),
    ("Ⓐ", "A:"),
    ("Ⓑ", "B:"),
    ("→", " to "),
    ("★", " star "),
    (" ·", ","),
    ("\t", ", "),
)
_MARKS = {"✓": "Saved", "×": "Not saved"}
_CARD = re.compile("(10|[2-9AJQK])(♣|♦|♥|♠)")  # MicroPython's [] would match single bytes of a pip.
_CHOICE = re.compile("◀ (.*) ▶")


def describe(loop: Loop) -> dict[str, object]:
    """`lines` from the top, with each row of cards among them, and what is under the `cursor`."""
    stage, seen = loop.app.stage, reading.read(loop)
    lines = reading.lines(stage)
    rows = {(y, x): spoken(line) for y, x, line in lines}
    for fan in reading.fans(stage):
        cards = ", ".join(_card(name(card)) for card in fan.cards if 0 <= card < BACK)
        if cards:
            rows[fan.top, fan.left] = _role(fan, stage.hand) + ": " + cards
        elif stage.hand and list(fan.cards) == [BACK]:  # The stock has its size written on it.
            for y, x, _ in lines:
                if fan.left <= x < fan.right and fan.top <= y < fan.bottom:
                    rows[fan.top, fan.left] = "Stock: " + rows.pop((y, x))
    cursor = seen["cursor"] or ""
    is_card = len(cursor) == 2 and cursor[0] in RANKS and cursor[1] in SUITS and not stage.frame
    return {
        "screen": seen["screen"],
        "lines": [rows[place] for place in sorted(rows)],
        "cursor": _card(cursor) if is_card else spoken(cursor),
    }


def spoken(line: str) -> str:
    line = _CARD.sub(lambda card: _card(card.group(1) + SUITS[_PIPS.index(card.group(2))]), line)
    line = _CHOICE.sub(lambda choice: choice.group(1), line)
    for sign, words in _SIGNS:
        line = line.replace(sign, words)
    for pip, suit in zip(_PIPS, _SUITS):
        line = line.replace(pip, " " + suit)
    return _MARKS.get(line.strip()) or " ".join(line.split())


def _role(fan: Fan, hand: Fan | None) -> str:
    """At the table, a row of cards is known by its looks."""
    if hand is None:
        return "Cards"
    if fan is hand:
        return "Your hand"
    if fan.pack is hand.pack:
        return "Top of the pile"
    return "They picked up" if BACK in fan.cards else "Thrown earlier"


def _card(card: str) -> str:
    rank = card[:-1]
    return _RANKS.get(rank, rank) + " of " + _SUITS[SUITS.index(card[-1])]
