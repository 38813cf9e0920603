"""A table's rules in words."""

from __future__ import annotations

from micropython import const

from gin.engine.rules import BY_UPCARD, Rules
from gin.options.house_rules import house_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.setup import Setup

_ALWAYS_LISTED = const(9)  # The later house rules are listed only where they differ from standard.


def sections_for(setup: Setup) -> list[str]:
    """A line that starts with # is a heading, and a tab parts a rule from its value."""
    ours, standard = setup.rules, Rules()
    sections = ["#Scoring"]
    for place, option in enumerate(house_rules()):
        value = (
            ours.target_for(setup.players)
            if option.attribute == "target"
            else getattr(ours, option.attribute)
        )
        if place < _ALWAYS_LISTED:
            sections.append(option.name + "\t" + option.shown(value))
        elif value != getattr(standard, option.attribute):
            sections.append(f"#{option.name}\t{option.shown(value)}\n{option.explanation}")
    sections += [
        "#A turn\nDraw from the stock or the pile, then throw a card, but not the one just taken.",
        "#Going out\nKnock with deadwood within the limit. The lower count wins the difference.",
        "A tie goes to the defender. With two cards left in the stock, the hand is drawn.",
    ]
    ace = "An ace allows a knock with 1." if ours.ace_limit else "An ace allows only gin."
    for applies, words in (
        (ours.knock_limit == BY_UPCARD, "#The upcard\nIts value is the knock limit. " + ace),
        (ours.game_bonus and not ours.shutout, "#Shutout\nThe game bonus doubles if nobody else won a hand."),
        (
            ours.games > 1,
            "#Hollywood\nA first win scores in game 1, a second in 1 and 2, the rest in all three.",
        ),
        (setup.players == 3, "#Three players\nThe loser of a hand gives up the seat."),
        (setup.players == 4, "#Partners\nA round is two hands. The side ahead scores the balance."),
    ):
        if applies:
            sections.append(words)
    return sections
