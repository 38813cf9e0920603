"""The settings, a row each."""

from __future__ import annotations

from gin.options.option import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Settings:
    """An attribute for each row of `setting_rows()`, holding the number of its choice."""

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
    felt: int
    back: int


def setting_rows() -> Iterator[Option]:
    """Saves hold a byte each in this order, so a new one goes last."""
    yield Option("sound", "Sound", "Muted/On", "Clicks, knocks and fanfares.", 1)
    yield Option(
        "speed",
        "Animation",
        "None/Fast/Normal/Slow",
        "How fast the cards move. Any press skips ahead.",
        2,
    )
    yield Option("brightness", "Brightness", "20%/40%/60%/80%/100%", "A dimmer screen spares the battery.", 3)
    yield Option("four_colours", "Suit colours", "Two/Four", "Red and black, or a colour for each suit.")
    yield Option("high_contrast", "Table", "Green/High contrast", "High contrast is white cards on black.")
    yield Option("large_card", "Large card", "Off/On", "Shows the card under the cursor at twice the size.")
    yield Option("sort", "Sort by", "Melds/Suit/Rank", "The order of your hand. ▼ changes it at the table.")
    yield Option("quick_throw", "Throw with", "Two presses/One press", "A knock is always confirmed.")
    yield Option("quiet_robots", "Robots' chatter", "On/Off", "What they say gives no card away.")
    yield Option("guard", "Coach's guard", "Off/On", "Asks before a costly move. That counts as help.")
    yield Option(
        "felt", "Cloth", "Green/Oak/Blue/Claret/Purple", "Each club that you beat gives you its own."
    )
    yield Option("back", "Card back", "Blue/Tartan/Emerald/Sunset/Crown", "Some trophies earn another.")
