"""pocket-gin advise: the coach's hint for a position from a hand with real cards."""

import json
from argparse import Namespace
from textwrap import fill
from typing import Any

from gin.coach.hint import advise
from gin.coach.position import Position
from gin.coach.reckoning import assumptions, fullest_stock, objection, view_of, why_without_upcard
from gin.coach.words import say
from gin.engine.cards import name
from gin.engine.moves import BIG_GIN, DRAW, KNOCK, PASS, STOCK, TAKE
from gin.engine.rules import Rules
from gin.engine.view import View
from gin.robot.style import STYLE_SIZE

from ..thinking import finish
from . import UsageError
from .cards import read_card, read_cards

_WORDS = {STOCK: "stock", TAKE: "take", BIG_GIN: "big gin"}
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "CDHS")  # Not every console has the symbols.
_STRANGER = bytes(STYLE_SIZE)
_WIDTH = 100


def run(options: Namespace) -> None:
    rules, position = Rules(options.rules), _position(options)
    if reason := objection(position, rules):
        raise UsageError(reason)
    assumed, pile = [], position.buried + position.top
    whole = position.stock in (0, fullest_stock(position, rules))
    if rules.reads_upcard and position.first_upcard < 0 and pile and whole:
        position.first_upcard = pile[0]
        assumed.append(say("position", "bottom_why", pile[:1]))
    given = {"score": options.score, "picks": options.took}
    assumed += [
        say("position", key + "_why", figure)
        for key, figure in assumptions(position, rules)
        if given.get(key) is None
    ]
    assumed.append(say("position", "history_why"))
    answer = advice(view_of(position, rules)) | {"assumed": list(map(_plain, assumed))}
    print(json.dumps(answer) if options.json else describe(answer))


def advice(view: View) -> dict[str, Any]:
    """The best move, and every legal one from the cheapest, priced as at the table."""
    if view.phase == DRAW and not view.pile:
        best, why = STOCK, why_without_upcard(view)
        priced = [(0, best, why)]
    else:
        best, _, why = finish(advise(view, _STRANGER))
        priced = [(0, best, why)]
        for move in range(BIG_GIN + 1):
            if move != best and not view.refusal(move):
                _, cost, words = finish(advise(view, _STRANGER, move, 0))
                priced.append((cost, move, words))
    choices = [
        {"move": _spoken(move), "cost": cost / 10, "why": _plain(words)}
        for cost, move, words in sorted(priced, key=lambda choice: choice[0])
    ]
    return {"move": _spoken(best), "why": _plain(why), "choices": choices}


def describe(answer: dict[str, Any]) -> str:
    lines = [fill(answer["why"], _WIDTH), "", "Move        Cost  Why not"]
    for place, choice in enumerate(answer["choices"]):
        start = f"{choice['move']:<10} {choice['cost']:>5.1f}  "
        why = choice["why"] if place else "It is the best."
        lines.append(fill(why, _WIDTH, initial_indent=start, subsequent_indent=" " * len(start)))
    return "\n".join([*lines, "", "Assumed:", *(f"  {line}" for line in answer["assumed"])])


def _position(options: Namespace) -> Position:
    position, pile = Position(), read_cards(options.pile or "")
    position.held += read_cards(" ".join(options.cards))
    position.buried += pile[:-1]
    position.top += pile[-1:]
    position.picks += read_cards(options.took or "")
    places = {"your hand": position.held, "the pile": pile, "what they took": position.picks}
    for card in range(52):
        if len(found := [place for place, cards in places.items() if card in cards]) > 1:
            raise UsageError(f"{name(card)} is both in {found[0]} and in {found[1]}")
    if len(position.picks) > 10:
        raise UsageError(f"they hold 10 cards, so they cannot have taken and kept {len(position.picks)}")
    mine, theirs = options.score or (0, 0)
    position.stock, position.scores = options.stock or 0, (mine, theirs)
    if options.upcard is not None:
        position.first_upcard = read_card(options.upcard, "--upcard")
    if options.just_took is not None:
        position.drawn = position.taken = read_card(options.just_took, "--just-took")
        if len(position.held) != 11 or position.taken not in position.held:
            raise UsageError(f"--just-took needs 11 cards, with {name(position.taken)} among them")
    return position


def _spoken(move: int) -> str:
    return ("knock " if move >= KNOCK else "discard ") + name(move % KNOCK) if move < PASS else _WORDS[move]


def _plain(words: str) -> str:
    """The line of cards that follows a hint's bar becomes its last sentence."""
    words, _, cards = words.translate(_SUIT_LETTERS).partition("|")
    return f"{words} {cards}." if cards else words
