"""A person who touches the screen, and presses no button."""

from .player import Player

# isort: split
from gin.engine.cards import name
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, PASS, TAKE
from gin.engine.view import View


class Toucher(Player):
    """Every other throw is a drag to the pile."""

    def press(self, keys: str) -> None:
        raise AssertionError(f"it would take a button: {keys}")

    def make(self, move: int, view: View | None = None) -> None:
        view = view or self.view
        if view.phase != DISCARD:
            self.touch("pile" if move == TAKE else "Pass" if move == PASS else "stock")
            return
        card = name(move % KNOCK) if move != BIG_GIN else ""
        if move >= KNOCK:
            self.touch("Knock")
            if card and self.cursor != card:
                self.touch(card)
        elif view.turns % 4 < 2:
            self.drag(card, "pile")
        else:
            self.touch(card)
        if self.screen != "result" and self.legend.endswith("Ⓑ Back"):
            self.touch(self.cursor)

    def move(self, level: int = 0) -> None:
        if self.screen == "cover":
            self.device.advance(2000)  # It takes a moment to hand it over.
            self.touch("Show my cards")
        super().move(level)
