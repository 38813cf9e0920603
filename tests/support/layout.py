"""The sizes of screen that a page has to suit, and a player who looks at how each page is laid out."""

from itertools import combinations

import pytest

from tools.autoplay.monkey import with_panel
from tools.autoplay.player import Player

# isort: split
from gin.ui.draw.items import Item
from sim import reading
from tests.support.playing import run_screen_again

# Width, height and fingertip.
SMALLEST = (160, 128, 0)
PHONE = (270, 560, 33)
SIDEWAYS = (560, 270, 33)
BUTTONS = [SMALLEST, (240, 135, 0), (320, 170, 0), (240, 240, 0), (320, 240, 0), (240, 320, 0), (320, 480, 0)]
TOUCH = [(320, 240, 30), (240, 330, 30), (240, 480, 30), PHONE, (400, 240, 30), SIDEWAYS]
at_every_size = pytest.mark.parametrize("size", BUTTONS + TOUCH, ids=str)


class Onlooker(Player):
    def __init__(self, size, deal=7, **device):
        super().__init__(with_panel(size[:2], size[2]), deal, **device)

    def open(self, route, *arguments):
        self.app.router.open(getattr(self.app.routes, route), *arguments)
        run_screen_again(self)

    def boxes(self):
        """(what, left, top, right, bottom) of each row of cards and piece of text between the bars."""
        stage = self.app.stage
        buttons = [item.words for item in stage.items if isinstance(getattr(item, "words", None), Item)]
        bars = {(text.left, text.top) for text in buttons + [stage.title, stage.marks, stage.legend]}
        found = [words[:5] for words in reading.words(stage) if words[1:3] not in bars]
        for fan in [fan for fan in reading.fans(stage) if fan.cards]:
            (left, top), (last, _) = fan.at(0), fan.at(len(fan.cards) - 1)
            found.append((fan.cards, left, top, last + fan.pack.width, top + fan.pack.height))
        return found

    def check_layout(self):
        """All lies on the stage, and nothing on anything else."""
        stage, boxes = self.app.stage, self.boxes()
        for box in boxes:
            assert box[1] >= 0 and box[2] >= stage.top and box[3] <= stage.width and box[4] <= stage.bottom, (
                box
            )
        for one, other in combinations(boxes, 2):
            meet = one[1] < other[3] and other[1] < one[3] and one[2] < other[4] and other[2] < one[4]
            assert not meet, (one, other)
