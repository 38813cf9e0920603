"""What is showing: a title bar, a legend of the buttons, and items on a ground between them."""

from __future__ import annotations

from gin.ui.draw.art import Art
from gin.ui.draw.colours import GOLD, NIGHT, PALE, WHITE, Look
from gin.ui.draw.text import RIGHT, Font, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from gin.ui.draw.cards import Fan
    from gin.ui.draw.frame import Frame
    from gin.ui.draw.items import Item
    from gin.ui.touch.gestures import Gestures
    from handheld.console import Handheld


class Stage:
    """The room for a screen lies from `top` to `bottom`. Nothing reaches the display until `show`.

    The ground has `bands` across it, which cost far less to paint than items do.
    `grids` of labels are drawn by displayio, on top. Nothing under a label may change while it is there.
    """

    def __init__(self, handheld: Handheld) -> None:
        self._display, self._root = handheld.display, handheld.layers
        self.canvas = canvas = handheld.canvas
        self.art = Art(canvas)
        self.font = font = Font(self.art)
        self.look = Look()
        self.finger: Gestures | None = None
        self.width, self.upright = canvas.width, self.art.large and canvas.height >= canvas.width + 60
        self.indent(0)
        self.top = font.pitch + self.px(2) - 1
        self.bottom = canvas.height - self.top
        self.items: list[Item] = []
        self.grids: list[Group] = []
        self._changed: list[list[int]] = []
        self.whole = False  # All is to be painted, so nothing need work out what it has changed.
        self._stale_labels = False
        self._hung = 0  # How many of the grids displayio has.
        marks, y = font.width("✓ ▇"), self.px(2)
        self.title = Text(self, "", self.margin, y, GOLD, self.inner - marks)
        self.marks = Text(self, "", self.width - self.margin - marks, y, PALE, marks, 1, RIGHT)
        self.legend = Text(self, "", self.margin, self.bottom + y, WHITE, self.inner)
        self._bars = len(self.items)
        self.begin()

    def px(self, small: int) -> int:
        """A length on a 160x128 screen, as it is on this one."""
        return small * 3 // 2 if self.art.large else small

    def centred_top(self) -> int:
        """Where to begin what was laid out to fill a 160x128 screen, so that it sits in the middle."""
        return (self.top + self.bottom - self.px(106)) // 2

    def acknowledge(self) -> None:
        """Lights a line over the legend at once, until the next screen is ready and paints over it."""
        y = self.bottom
        if self.finger:
            y -= 1  # Its buttons may lie beside the stage, which then ends with the screen.
        self.canvas.flood(0, y, self.width, y + 1, GOLD)

    def begin(self, title: str = "", legend: str = "") -> None:
        """Clears the stage to bare felt."""
        self.touch_all()
        while self._hung:
            self._root.pop()
            self._hung, self._stale_labels = self._hung - 1, True
        self.grids = []
        self.items = self.items[: self._bars]
        self.hand: Fan | None = None  # The player's own cards, for whatever reads the screen aloud.
        self.frame: Frame | None = None
        self.indent(0)
        self.ground = self.look.felt
        self.bands = [(0, self.top, NIGHT), (self.bottom, self.canvas.height, NIGHT)]
        self.title.write(title)
        self.legend.write(legend)
        if self.finger:
            self.finger.begin()

    def indent(self, border: int) -> None:
        """Text runs from `margin`, and is `inner` wide."""
        self.margin = border + self.px(3)
        self.inner = self.width - 2 * self.margin

    def touch_all(self) -> None:
        self.whole, self._changed = True, [[0, 0, self.canvas.width, self.canvas.height]]

    def touch(self, left: int, top: int, right: int, bottom: int) -> None:
        """Notes an area to paint again. It joins one that it meets, unless that would paint far more."""
        if self.whole:
            return
        for area in self._changed:
            if left <= area[2] and area[0] <= right and top <= area[3] and area[1] <= bottom:
                both = [min(left, area[0]), min(top, area[1]), max(right, area[2]), max(bottom, area[3])]
                apart = (right - left) * (bottom - top) + (area[2] - area[0]) * (area[3] - area[1])
                if (both[2] - both[0]) * (both[3] - both[1]) <= apart + apart // 4:
                    area[:] = both
                    return
        self._changed.append([left, top, right, bottom])

    def show(self) -> None:
        canvas = self.canvas
        if self.finger:
            self.finger.show()
        if self._stale_labels:
            self._stale_labels = False
            self._display.refresh()  # It blacks out where they were, so it must come before the painting.
        while self._changed:
            left, top, right, bottom = self._changed.pop()
            right, bottom, row = min(right, canvas.width), min(bottom, canvas.height), -1
            for _ in canvas.tiles(max(left, 0), max(top, 0), right, bottom, self.ground, self.bands):
                if canvas.top != row:
                    row, bottom, items = canvas.top, canvas.bottom, []
                    for item in self.items:
                        if item.top < bottom and item.bottom > row and not item.hidden:
                            items.append(item)
                left, right = canvas.left, canvas.right
                for item in items:
                    if item.left < right and item.right > left:
                        item.paint(canvas)
        self.whole = False
        if self.frame:
            self.frame.show()
        if self.grids:
            while self._hung < len(self.grids):
                self._root.append(self.grids[self._hung])
                self._hung += 1
            self._display.refresh()
