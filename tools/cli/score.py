"""pocket-gin score: settles a knock."""

import json
from argparse import Namespace
from typing import Any

from gin.engine.cards import held_of
from gin.engine.layout import lay_out
from gin.engine.moves import IllegalMoveError
from gin.engine.rules import BY_UPCARD, ENDINGS, UNDERCUT, Rules
from gin.engine.showdown import Showdown

from . import UsageError, solve
from .cards import names, read_card, read_cards, read_groups, refuse_duplicates
from .stdin import answer_each

SIDES = ("knocker", "defender")


def run(options: Namespace) -> None:
    rules = Rules(options.rules)
    upcard = _upcard(options.upcard, rules)
    show = json.dumps if options.json else describe
    answer_each(
        options.cards,
        lambda case: show(settle(case, rules, upcard, options.keep_groups)),
        gap="" if options.json else "\n",
    )


def _upcard(text: str | None, rules: Rules) -> int:
    if text is None:
        if rules.knock_limit == BY_UPCARD:
            raise UsageError(f"{rules.name} needs --upcard: the first upcard sets the knock limit")
        return 0  # Any card will do, as these rules never look at it.
    return read_card(text, "--upcard")


def settle(case: str, rules: Rules, upcard: int, keep_groups: bool = False) -> dict[str, Any]:
    hands = case.split("/" if "/" in case else "|")
    if len(hands) != len(SIDES):
        raise UsageError("score takes two hands with one / between them: KNOCKER / DEFENDER")
    knocker, defender = map(read_cards, hands)
    refuse_duplicates(knocker + defender)
    if len(knocker) not in (10, 11):
        raise UsageError(f"the knocker needs 10 cards, or 11 for a big gin, not {len(knocker)}")
    if len(defender) != 10:
        raise UsageError(f"the defender needs 10 cards, not {len(defender)}")
    if len(knocker) == 11 and not rules.big_gin:
        raise UsageError(
            f"the knocker has 11 cards, but {rules.name} rules have no big gin; "
            "leave out the discard, or use --rules tournament"
        )
    layout = _as_grouped(hands[0]) if keep_groups else None
    try:
        showdown = Showdown(held_of(knocker), held_of(defender), rules, upcard, layout)
    except IllegalMoveError as error:
        raise UsageError(f"as grouped, {error}" if keep_groups else str(error)) from error
    return {
        "ending": ENDINGS[showdown.ending],
        "winner": "defender" if showdown.ending == UNDERCUT else "knocker",
        "points": showdown.points,
        "laid_off": names(showdown.laid_off),
        "bonus": rules.bonus(showdown.ending),
        "multiplier": rules.multiplier(upcard),
    } | {
        side: solve.layout(melds, loose) for side, melds, loose in zip(SIDES, showdown.melds, showdown.loose)
    }


def _as_grouped(typed: str) -> tuple[list[list[int]], list[int]]:
    """The knocker's melds and loose cards, as they were really put on the table."""
    melds, loose = [], []
    for group in map(sorted, read_groups(typed)):
        inside, _ = lay_out(held_of(group))
        if inside == [group]:
            melds.append(group)
        elif inside:
            raise UsageError(f"{' '.join(names(group))} is not one meld, yet holds one; put | between groups")
        else:
            loose += group
    return melds, sorted(loose)


def describe(answer: dict[str, Any]) -> str:
    lines = []
    for side in SIDES:
        lines.append(side.capitalize())
        lines += [f"  {line}" for line in solve.describe(answer[side]).splitlines()]
    lines.append(f"  Laid off: {' '.join(answer['laid_off']) or 'none'}")
    low, high = sorted(answer[side]["deadwood"] for side in SIDES)
    arithmetic = f"{high} - {low}"
    if answer["bonus"]:
        arithmetic += f" + {answer['bonus']}"
    if answer["multiplier"] > 1:
        arithmetic += ", doubled"
    lines.append(
        f"{answer['ending'].capitalize()}: the {answer['winner']} scores {answer['points']} ({arithmetic})"
    )
    return "\n".join(lines)
