"""A person who touches the screen, and presses no button."""

from .player import Player

# isort: split
from gin.engine.cards import name
from gin.engine.moves import BIG_GIN, KNOCK, PASS, TAKE
from gin.engine.view import View


class Toucher(Player):
    """It drags half of the cards to the pile, and taps the others twice."""

    def press(self, keys: str) -> None:
        raise AssertionError(f"it would take a button: {keys}")

    def make(self, move: int, view: View | None = None) -> None:
        if PASS <= move < BIG_GIN:
            self.touch("pile" if move == TAKE else "Pass" if move == PASS else "stock")
            return
        card = name(move % KNOCK) if move != BIG_GIN else ""
        if move >= KNOCK:
            self.touch("Knock")
            if card and self.cursor != card:
                self.touch(card)
        elif move % 2:
            self.drag(card, "pile")
        else:
            self.touch(card)
        if self.screen != "result" and self.legend.endswith("Ⓑ Back"):
            self.touch(self.cursor)

    def move(self, level: int = 0) -> None:
        if self.screen == "cover":
            self.touch("Show my cards")
        super().move(level)
