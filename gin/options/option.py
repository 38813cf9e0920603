"""A row of the settings or the house rules: its choices, and the words that explain it."""

from __future__ import annotations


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

    def line(self, values: object) -> str:
        """As a menu shows it, with the value that it has in `values`."""
        return f"{self.name}\t◀ {self.shown(getattr(values, self.attribute))} ▶"
