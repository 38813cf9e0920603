"""The settings and the house rules: one row each, with its choices and the words that explain it."""

from __future__ import annotations

from gin.engine.rules import BY_UPCARD


class Settings:
    """An attribute for each row of SETTINGS, holding the number of its choice."""

    saved: list[str]  # The attributes, in the order in which they are saved.
    sound: int
    speed: int
    brightness: int
    four_colours: int
    high_contrast: int
    large_card: int
    sort: int
    quick_throw: int
    quiet_robots: int
    guard: int


class Option:
    """`words` name the values from `low` up, between slashes. Values beyond them, up to `high`, are numbers.

    A setting starts at `default`. A house rule starts as its rule set has it.
    """

    def __init__(
        self,
        attribute: str,
        name: str,
        words: str,
        explanation: str,
        default: int = 0,
        low: int = 0,
        high: int = 0,
        step: int = 1,
    ) -> None:
        self.attribute = attribute
        self.name = name
        self.words = words
        self.explanation = explanation
        self.default = default
        self.low = low
        self.high = high or words.count("/")
        self.step = step

    def shown(self, value: int) -> str:
        words = self.words.split("/") if self.words else []
        return words[value - self.low] if value - self.low < len(words) else str(value)

    def turned(self, value: int, way: int) -> int:
        """One step on or back. Short lists go round, and long ranges stop at their ends."""
        if self.step == 1:
            return self.low + (value - self.low + way) % (self.high - self.low + 1)
        return min(max(value + self.step * way, self.low), self.high)

    def allows(self, value: int) -> bool:
        return self.low <= value <= self.high


def settings() -> list[Option]:
    """Saves hold a byte each in this order, so a new one goes last."""
    return [
        Option("sound", "Sound", "Muted/On", "Clicks, knocks and fanfares.", 1),
        Option(
            "speed",
            "Animation",
            "None/Fast/Normal/Slow",
            "How fast the cards move. Any press skips ahead.",
            2,
        ),
        Option("brightness", "Brightness", "20%/40%/60%/80%/100%", "A dimmer screen spares the battery.", 3),
        Option("four_colours", "Suit colours", "Two/Four", "Red and black, or a colour for each suit.", 1),
        Option("high_contrast", "Table", "Green/High contrast", "High contrast is white cards on black."),
        Option("large_card", "Large card", "Off/On", "Shows the card under the cursor at twice the size."),
        Option("sort", "Sort by", "Melds/Suit/Rank", "The order of your hand. ▼ changes it at the table."),
        Option("quick_throw", "Throw with", "Two presses/One press", "A knock is always confirmed."),
        Option("quiet_robots", "Robots' chatter", "On/Off", "What they say gives no card away."),
        Option("guard", "Coach's guard", "Off/On", "Asks before a costly move. That counts as help."),
    ]


def house_rules() -> list[Option]:
    """In the order of their menu. Each attribute is one of `gin.engine.rules.HOUSE_RULES`."""
    return [
        Option(
            "target", "Target", "One hand", "The score that wins. Ⓐ enters any number.", high=1000, step=25
        ),
        Option(
            "knock_limit",
            "Knock limit",
            "By upcard/Gin only",
            "The most deadwood that you may knock with.",
            low=BY_UPCARD,
            high=20,
        ),
        Option("gin_bonus", "Gin bonus", "", "Added to their deadwood when you go gin.", high=100, step=5),
        Option(
            "undercut_bonus",
            "Undercut bonus",
            "",
            "For a defender who has as little as the knocker.",
            high=100,
            step=5,
        ),
        Option(
            "big_gin",
            "Big gin",
            "Off",
            "The bonus for going out with all 11 cards in melds.",
            high=100,
            step=31,
        ),
        Option("game_bonus", "Game bonus", "", "For the winner, at the end.", high=500, step=25),
        Option("box_bonus", "Box bonus", "", "For each hand won, added at the end.", high=100, step=5),
        Option(
            "next_dealer",
            "Next dealer",
            "Winner/Loser/In turn",
            "Who deals after a hand. The other plays first.",
        ),
        Option("open_pile", "See the pile", "No/Yes", "Whether players may look through the discards."),
        Option(
            "fiftieth_card",
            "Fiftieth card",
            "No/Yes",
            "The last discard may be taken, but only to go out with.",
        ),
        Option("spade_doubles", "Spade doubles", "No/Yes", "A spade as the first upcard doubles the hand."),
        Option(
            "ace_limit",
            "Ace upcard",
            "Gin only/Knock at 1",
            "What an ace allows, where the upcard sets the limit.",
        ),
        Option(
            "extra_boxes",
            "Extra boxes",
            "No/Yes",
            "Two more boxes for gin, one for an undercut. Needs a box bonus.",
        ),
        Option(
            "shutout",
            "Shutout",
            "Bonus ×2/Hands ×2/Total ×2/Nothing",
            "What a winner gains if nobody else won a hand.",
        ),
    ]
