"""The house rules, a row each."""

from __future__ import annotations

from gin.engine.rules import BY_UPCARD
from gin.options.option import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def house_rules() -> Iterator[Option]:
    """In the order of their menu. Each attribute is one of `gin.engine.rules.HOUSE_RULES`."""
    yield Option(
        "target", "Target", "One hand", "The score that wins. Ⓐ enters any number.", high=1000, step=25
    )
    yield Option(
        "knock_limit",
        "Knock limit",
        "By upcard/Gin only",
        "The most deadwood that you may knock with.",
        low=BY_UPCARD,
        high=20,
    )
    yield Option("gin_bonus", "Gin bonus", "", "Added to their deadwood when you go gin.", high=100, step=5)
    yield Option(
        "undercut_bonus",
        "Undercut bonus",
        "",
        "For a defender who has as little as the knocker.",
        high=100,
        step=5,
    )
    yield Option(
        "big_gin",
        "Big gin",
        "Off",
        "The bonus for going out with all 11 cards in melds.",
        high=100,
        step=31,
    )
    yield Option("game_bonus", "Game bonus", "", "For the winner, at the end.", high=500, step=25)
    yield Option("box_bonus", "Box bonus", "", "For each hand won, added at the end.", high=100, step=5)
    yield Option(
        "next_dealer",
        "Next dealer",
        "Winner/Loser/In turn",
        "Who deals after a hand. The other plays first.",
    )
    yield Option("open_pile", "See the pile", "No/Yes", "Whether players may look through the discards.")
    yield Option(
        "fiftieth_card",
        "Fiftieth card",
        "No/Yes",
        "The last discard may be taken, but only to go out with.",
    )
    yield Option("spade_doubles", "Spade doubles", "No/Yes", "A spade as the first upcard doubles the hand.")
    yield Option(
        "ace_limit",
        "Ace upcard",
        "Gin only/Knock at 1",
        "What an ace allows, where the upcard sets the limit.",
    )
    yield Option(
        "extra_boxes",
        "Extra boxes",
        "No/Yes",
        "Two more boxes for gin, one for an undercut. Needs a box bonus.",
    )
    yield Option(
        "shutout",
        "Shutout",
        "Bonus ×2/Hands ×2/Total ×2/Nothing",
        "What a winner gains if nobody else won a hand.",
    )
    yield Option(
        "eleven_cards", "Deal eleven", "No/Yes", "No upcard: the first player gets 11 cards, and throws one."
    )
