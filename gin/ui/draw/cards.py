"""Cards, built from parts, in rows that overlap."""

from __future__ import annotations

from micropython import const

from gin.ui.draw.art import ARROW, BACKS, CARDS, FANNED_BACKS, MINIS
from gin.ui.draw.colours import ORANGE, WHITE
from gin.ui.draw.items import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.ui.draw.stage import Stage
    from handheld.canvas import Canvas

# What a place can hold besides a card.
NOTHING = -1
BACK = 52
OUTLINE = 53

# A pack's pieces of art, after its thirteen ranks. Small cards have only the first two kinds.
_PIPS = const(13)
_BACK = const(17)
_CORNER_PIPS = const(18)
_LARGE_PIPS = const(22)
_COURTS = const(26)


class Pack:
    """One size of card. `pitch` is the least that shows a card's rank and suit in a fan."""

    def __init__(self, stage: Stage, minis: bool = False) -> None:
        self._stage, self._first = stage, MINIS if minis else CARDS
        self.width, self.height = stage.art.size(self._first + _BACK)
        rank_width, rank_height = stage.art.size(self._first)
        self._margin = 3 if stage.art.large else 2
        self._under_rank = self._margin + rank_height + 1
        self.pitch = self._margin + rank_width + 1

    def spacing(self, room: int, count: int) -> int:
        """The pitch of so many cards: side by side if they fit, or else overlapping as in a hand."""
        apart = min(self.width + 2, (room - self.width) // max(count - 1, 1))
        return apart if apart >= self.width else min(apart, max(self.pitch, self.width * 2 // 3))

    def paint(self, card: int, x: int, y: int, shown: int, paper: int) -> None:
        """`shown` is how much of it the next card leaves in sight. An uncovered one has its picture."""
        stage, first, width = self._stage, self._first, self.width
        canvas, look, art = stage.canvas, stage.look, stage.art
        if card == BACK:
            back = look.back
            art.paint(BACKS + back - 1 + 4 * (first == MINIS) if back else first + _BACK, x, y, 0, 1, shown)
            return
        bottom, bare = y + self.height - 1, shown == width
        if card == OUTLINE:
            canvas.fill(x + 1, y + 1, x + width - 1, bottom, -1, look.inlay)
            return
        canvas.fill(x + 1, y + 1, x + shown - bare, bottom, paper, look.edge)
        margin, top, low = self._margin, canvas.top, canvas.bottom
        if y + margin >= low:
            return
        suit, rank = card // 13, card % 13
        middle, beside = y + self._under_rank, x + self.pitch
        ink, bare = look.inks[suit], bare and first == CARDS
        corner = beside - 1 > canvas.left and x + margin < canvas.right
        if middle > top:
            if corner:
                art.paint(first + rank, x + margin, y + margin, ink)
            if bare:
                art.paint(first + _CORNER_PIPS + suit, beside, y + margin, ink)
        if middle >= low:
            return
        if not bare:
            if corner and middle + self.pitch > top:
                art.paint(first + _PIPS + suit, x + margin, middle, ink)
        elif rank < 10:
            art.paint(first + _LARGE_PIPS + suit, x + 2, middle, ink)
        else:
            # The robe is clear, and takes this colour.
            canvas.fill(x + 3, (middle + bottom) // 2, x + width - 3, bottom - 2, ink)
            art.paint(first + _COURTS + rank - 10, x + 2, middle)


class Fan(Item):
    """Cards from the left. Melds are tinted and bracketed, and `gap` pixels apart. `xs` count from `left`."""

    def __init__(
        self, stage: Stage, pack: Pack, places: int, x: int, y: int, pitch: int = 0, gap: int = 0
    ) -> None:
        self.pack, self.pitch, self._gap = pack, pitch or pack.pitch, gap
        self.back_pitch = self.pitch  # Less in the other player's hand, whose backs come first.
        self._headroom = stage.px(4) if places > 1 else 0  # For a lifted card.
        width = (places - 1) * self.pitch + pack.width + 3 * gap
        foot = stage.px(3) if places > 1 else 0
        super().__init__(stage, x, y - self._headroom, width, self._headroom + pack.height + foot, ORANGE)
        self.cards: list[int] = []
        self.xs: list[int] = []
        self._melds: list[int] = []  # For each place, which meld its card is in, or -1.
        self._strips: list[int] = []
        self._marked: Sequence[int] = ()
        self.lifted = -1

    @staticmethod
    def across(stage: Stage, pack: Pack, places: int, y: int) -> Fan:
        """In the middle of the screen, spread as far as there is room, with gaps between melds."""
        room = stage.width - 2 - pack.width
        roomy = min((room - stage.px(13)) // (places - 1), pack.width - stage.px(3) - 1)
        pitch = min(room // (places - 1), max(pack.pitch, pack.width * 5 // 9, roomy))
        gap = min((room - (places - 1) * pitch) // 3, stage.px(3))
        return Fan(stage, pack, places, (room + 2 - (places - 1) * pitch - 3 * gap) // 2, y, pitch, gap)

    def melded(self, place: int) -> bool:
        return self._melds[place] >= 0

    def at(self, place: int) -> tuple[int, int]:
        """A place beyond the cards is where another would go."""
        x = self.xs[place] if place < len(self.xs) else place * self.back_pitch
        return self.left + x, self.top + self._headroom

    def in_sight(self, place: int) -> int:
        """How wide a strip of the card at this place shows."""
        return self._strips[place] if place < len(self.xs) else self.pack.width

    def show(self, cards: Sequence[int], melds: Sequence[Sequence[int]] = ()) -> None:
        among, xs, x = [-1] * len(cards), [], 0
        for number in range(len(melds)):
            for card in melds[number]:
                if card in cards:
                    among[cards.index(card)] = number
        gaps = 3
        for place in range(len(cards)):
            if place and among[place] != among[place - 1] and gaps:
                x, gaps = x + self._gap, gaps - 1
            xs.append(x)
            x += self.back_pitch if cards[place] == BACK else self.pitch
        self.spread(list(cards), xs, among)

    def spread(self, cards: list[int], xs: list[int], among: list[int] | None = None) -> None:
        """Puts each card at a place of its own, and has only the stretch that differs painted again."""
        among = self._melds if among is None else among
        left, right, common = self.right, 0, min(len(cards), len(self.cards))
        for row in () if self.stage.whole else (self.xs, xs):
            for place in range(len(row)):
                same = place < common and cards[place] == self.cards[place] and xs[place] == self.xs[place]
                if not (same and among[place] == self._melds[place]):
                    # More or less may now show of the card before it, which may lie beyond an empty place.
                    before = max(place - 1 - (NOTHING in cards or NOTHING in self.cards), 0)
                    left, right = min(left, row[place], row[before]), max(right, row[place])
        self.cards, self.xs, self._melds = cards, xs, among
        width, next_x = self.pack.width, -1
        self._strips = strips = [width] * len(xs)
        for place in range(len(xs) - 1, -1, -1):
            if 0 <= next_x - xs[place] < width:
                strips[place] = next_x - xs[place]
            if cards[place] != NOTHING:
                next_x = xs[place]
        if left <= right:
            self._touch(left, right)

    def lift(self, place: int) -> None:
        """-1 puts the lifted card back."""
        for changed in (self.lifted, place):
            if 0 <= changed < len(self.xs) and place != self.lifted:
                self._touch(self.xs[changed], self.xs[changed])
        self.lifted = place

    def mark(self, cards: Sequence[int]) -> None:
        """Gives these cards a band in the fan's `colour`."""
        for place in range(len(self.cards)):
            if (self.cards[place] in cards) != (self.cards[place] in self._marked):
                self._touch(self.xs[place], self.xs[place])
        self._marked = cards

    def paint(self, canvas: Canvas) -> None:
        pack, look, lifted = self.pack, self.stage.look, self.lifted
        xs, y, width = self.xs, self.top + self._headroom, pack.width
        if canvas.bottom <= y and lifted < 0:  # Only the pointer has moved, in the room over the cards.
            return
        foot, left, right = y + pack.height, canvas.left - self.left, canvas.right - self.left
        footed, reach = foot < self.bottom and foot < canvas.bottom, left - width
        first = shaded_from = shaded_to = 0
        if self.back_pitch < self.pitch and not look.back and BACK in self.cards:
            first = self.cards.count(BACK) - 1  # Those under this one come ready fanned.
            x, shown = self.left, xs[first] + 1
            self.stage.art.paint(FANNED_BACKS, x, y, 0, 1, shown)
            canvas.fill(x + 1, foot, x + shown, foot + 1, look.shade)
        for place in range(first, len(xs)):
            x = xs[place]
            if not reach < x < right:
                continue
            card, strip = self.cards[place], self._strips[place]
            # The next card's round corner, or its being lifted, shows a little more of this one.
            shown = strip
            if strip < width - 1:
                shown = width - 1 if 0 <= lifted - place < 2 else strip + 1
            if x + shown < left or card == NOTHING:
                continue
            x += self.left
            rise, melded = self._headroom if place == lifted else 0, self._melds[place] >= 0
            pack.paint(card, x, y - rise, shown, look.melded if melded else look.paper)
            if card in self._marked:
                band = foot - rise - 1 - self.stage.px(3)
                canvas.fill(x + 1, band - 1, x + strip - 1, foot - rise - 1, WHITE)
                canvas.fill(x + 2, band, x + strip - 2, foot - rise - 2, self.colour)
            if footed:
                if not shaded_from <= x <= shaded_to - shown:  # One card's shadow will do for the next few.
                    shaded_from, shaded_to = x, x + width
                    canvas.fill(x + 1, foot, shaded_to, foot + 1, look.shade)
                if melded:
                    self._bracket(place, x, x + strip, foot + 1)

    def _bracket(self, place: int, left: int, right: int, top: int) -> None:
        fill, among, thickness = self.stage.canvas.fill, self._melds, self.stage.px(3) // 2
        tint = self.stage.look.melded
        if not place or among[place - 1] != among[place]:
            left += 2
            fill(left, top, left + thickness, self.bottom, tint)
        if place + 1 == len(among) or among[place + 1] != among[place]:
            right -= 2
            fill(right - thickness, top, right, self.bottom, tint)
        fill(left, self.bottom - thickness, right, self.bottom, tint)

    def _touch(self, first: int, last: int) -> None:
        self.stage.touch(self.left + first, self.top, self.left + last + self.pack.width, self.bottom)


class Pointer(Item):
    """The cursor among cards: an arrow and a bar over them. It covers none, so moving it paints none."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, 0, 0, 0, stage.px(5), ORANGE)
        self.hidden = True
        self.fan: Fan | None = None
        self.place = 0

    def point(self, fan: Fan, place: int, last: int = 0) -> None:
        """At one card, or at all from there to `last`."""
        self.fan, self.place, last = fan, place, max(last, place)
        x, y = fan.at(place)
        self.move_to(x, y - self.bottom + self.top, fan.at(last)[0] + fan.in_sight(last) - x)
        self.hide(False)

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.left, self.bottom - 2, self.right, self.bottom, self.colour)
        x = (self.left + self.right) // 2 - (self.bottom - self.top) + 1  # It is twice as wide as high.
        self.stage.art.paint(ARROW, x, self.top, WHITE)
