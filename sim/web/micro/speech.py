"""The screen in words that a screen reader can say."""

from __future__ import annotations

import re

from gin.engine.cards import RANKS, SUITS, name
from gin.engine.outcome import Outcome
from gin.ui.draw.cards import BACK
from gin.ui.routes import Routes
from gin.ui.table.two_rows import TwoRows
from sim import reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.cards import Fan
    from gin.ui.draw.stage import Stage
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
_WAYS = (("◀", "previous"), ("▶", "next"), ("▲", "up"), ("▼", "down"))
_PILES = {"stock": "Stock", "pile": "Discard pile"}
_MARKS = {"✓": "Saved", "×": "Not saved"}
_CARD = re.compile("(10|[2-9AJQK])(♣|♦|♥|♠)")  # MicroPython's [] would match single bytes of a pip.
_CHOICE = re.compile("◀ (.*) ▶")


def describe(loop: Loop) -> dict[str, object]:
    """`lines` from the top with each row of cards among them, what the `cursor` is on, and `targets`."""
    stage, seen = loop.app.stage, reading.read(loop)
    lines, fans, laid_off = reading.lines(stage), _fans(stage), _laid_off(loop)
    rows = {(y, x): spoken(line) for y, x, line in lines}
    for fan in fans:
        held = _listed([card for card in fan.cards if card not in laid_off])
        added = _listed([card for card in fan.cards if card in laid_off])
        if held:
            words = _role(fan, fans, stage.hand) + ": " + held
            rows[fan.top, fan.left] = words + (". Laid off on it: " + added if added else "")
        elif stage.hand and _is_stock(fan):  # It has its size written on it.
            for y, x, _ in lines:
                if fan.left <= x < fan.right and fan.top <= y < fan.bottom:
                    rows[fan.top, fan.left] = "Stock: " + rows.pop((y, x))
    cursor = seen["cursor"] or ""
    return {
        "screen": seen["screen"],
        "lines": [rows[place] for place in _in_order(list(rows), stage)],
        "cursor": _card(cursor) if _is_card(cursor, stage) else spoken(cursor),
        "targets": [
            {
                "name": target.name,
                "spoken": _target(target.name, stage),
                "box": target.box,
                "selected": target.name == cursor.split("\t")[0],
            }
            for target in reading.targets(stage)
        ],
    }


def spoken(line: str) -> str:
    line = _CARD.sub(lambda card: _card(card.group(1) + SUITS[_PIPS.index(card.group(2))]), line)
    line = _CHOICE.sub(lambda choice: choice.group(1), line)
    for sign, words in _SIGNS:
        line = line.replace(sign, words)
    for pip, suit in zip(_PIPS, _SUITS):
        line = line.replace(pip, " " + suit)
    return _MARKS.get(line.strip()) or " ".join(line.split())


def _in_order(places: list[tuple[int, int]], stage: Stage) -> list[tuple[int, int]]:
    """Of (y, x). Nothing comes between the lines of a paragraph, and buttons beside the stage come last."""
    tops = {
        (words.top + row * stage.font.pitch, words.left): words.top
        for words in reading.words(stage)
        for row in range(0 if words.pitch else words.text.count("\n") + 1)
    }
    return sorted(places, key=lambda at: (at[1] >= stage.width, tops.get(at, at[0]), at[1], at[0]))


def _target(words: str, stage: Stage) -> str:
    if _is_card(words, stage):
        return _card(words)
    for arrow, way in _WAYS:
        if words.startswith(arrow) or words.endswith(arrow):
            subject = spoken(words.replace(arrow, ""))
            return subject + ", " + way if subject else way
    return _PILES.get(words) or spoken(words)


def _fans(stage: Stage) -> list[Fan]:
    """A hand in two rows is one."""
    fans = reading.fans(stage)
    for item in stage.items:
        if isinstance(item, TwoRows) and item.rows[0] in fans:
            fans = [item if fan is item.rows[0] else fan for fan in fans if fan is not item.rows[1]]
    return fans


def _laid_off(loop: Loop) -> list[int]:
    """At a showdown these lie among the knocker's cards."""
    if loop.route != Routes.RESULT:
        return []
    showdown = Outcome(loop.app.director.game.last_hand()).showdown
    return showdown.laid_off if showdown else []


def _role(fan: Fan, fans: list[Fan], hand: Fan | None) -> str:
    """A row of cards is known by its looks. The other player's are always laid out first."""
    if hand is None:
        return "Cards"
    if fan is hand:
        return "Your hand"
    if fan is [other for other in fans if other is not hand][0]:
        return "They picked up" if BACK in fan.cards else "Their hand"
    if not any(_is_stock(other) for other in fans):
        return "Cards"
    return "Top of the pile" if fan.pack is hand.pack else "Thrown earlier"


def _is_stock(fan: Fan) -> bool:
    return list(fan.cards) == [BACK]


def _is_card(words: str, stage: Stage) -> bool:
    """A framed row may be somebody's initials."""
    return len(words) == 2 and words[0] in RANKS and words[1] in SUITS and not stage.frame


def _listed(cards: list[int]) -> str:
    return ", ".join(_card(name(card)) for card in cards if 0 <= card < BACK)


def _card(card: str) -> str:
    rank = card[:-1]
    return _RANKS.get(rank, rank) + " of " + _SUITS[SUITS.index(card[-1])]
