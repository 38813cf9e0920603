"""pocket-gin solve: the best layout of a hand."""

import json
from argparse import Namespace
from typing import Any

from gin.engine.cards import flip, held_of, name, points
from gin.engine.layout import lay_out
from gin.engine.melds import after_discard

from . import UsageError
from .cards import names, read_cards
from .stdin import answer_each

MOST_CARDS = 11


def run(options: Namespace) -> None:
    show = json.dumps if options.json else describe
    answer_each(options.cards, lambda case: show(solve(case)), gap="" if options.json else "\n")


def solve(case: str) -> dict[str, Any]:
    cards = read_cards(case)
    if not 1 <= len(cards) <= MOST_CARDS:
        raise UsageError(f"solve takes 1 to {MOST_CARDS} cards, not {len(cards)}")
    held = held_of(cards)
    discarding = {}
    if len(cards) == MOST_CARDS:
        # Among equals, the highest card goes.
        ranked = sorted(cards, key=lambda card: (after_discard(held, card), -(card % 13), card))
        discards = {name(card): after_discard(held, card) for card in ranked}
        discarding = {"discard": name(ranked[0]), "discards": discards}
        flip(held, ranked[0])
    melds, loose = lay_out(held)
    return layout(melds, loose) | discarding


def layout(melds: list[list[int]], loose: list[int]) -> dict[str, Any]:
    return {
        "melds": [names(meld) for meld in melds],
        "loose": names(loose),
        "deadwood": sum(map(points, loose)),
    }


def describe(answer: dict[str, Any]) -> str:
    lines = [
        f"Melds:    {' | '.join(map(' '.join, answer['melds'])) or 'none'}",
        f"Loose:    {' '.join(answer['loose']) or 'none'}",
        f"Deadwood: {answer['deadwood']}",
    ]
    if "discard" in answer:
        others = list(answer["discards"].items())[1:]
        lines.insert(0, f"Discard:  {answer['discard']}")
        lines.append(f"Others:   {', '.join(f'{card} {left}' for card, left in others)}")
    return "\n".join(lines)
