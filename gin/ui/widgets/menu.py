"""A list to choose from, and the question that is built on it."""

from __future__ import annotations

from micropython import const

from gin.ui.draw.art import ICONS, PIPS
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.frame import Frame
from gin.ui.draw.items import Item, Picture
from gin.ui.draw.text import Text
from gin.ui.shell.input import KEY, way_of
from gin.ui.shell.router import Cursor
from gin.ui.touch.rows import menu_targets
from gin.ui.touch.target import POINT
from gin.ui.widgets.backdrop import begin_page, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Task

CHOOSE = "Ⓐ Choose\tⒷ Back"
_MOST_ROWS = const(8)  # To a page.


class Menu:
    """A row is a name, or a name, a tab and a value. The chosen row is `cursor.spot`. Values may change.

    `explain(row)` gives the two lines under the menu. Rows that do not fit go on further pages.
    """

    def __init__(
        self,
        stage: Stage,
        cursor: Cursor,
        rows: list[str],
        y: int = 0,
        width: int = 0,
        icons: Sequence[int] = (),
        explain: Callable[[int], str] | None = None,
    ) -> None:
        self._stage, self._cursor, self._explain, self.rows = stage, cursor, explain, rows
        self._icons = icons
        self.y = y or stage.top + stage.px(3)
        self.x = stage.margin + stage.px(2)
        self.width = width or stage.width - 2 * self.x
        self._bottom = stage.bottom - stage.px(2)
        if explain:
            top = self._bottom = stage.bottom - 2 * stage.font.pitch - stage.px(4)  # A portrait fits.
            Item(stage, 0, top, stage.width, stage.bottom - top, stage.look.shade)
            self.help = Text(stage, "", stage.margin, top + stage.px(2), PALE, stage.inner, 2)
        room = self._bottom - self.y
        least, most, foot = 20 if stage.art.large else 12, stage.px(19), stage.font.height
        most_rows = _MOST_ROWS + _MOST_ROWS * stage.upright
        if stage.finger and stage.finger.tip:  # A button turns the pages.
            least, most, foot = max(least, stage.finger.row), max(most, stage.finger.tip * 5 // 4), 0
            most_rows = len(rows)
        self.per_page = len(rows)
        if len(rows) > min(room // least, most_rows):
            room -= foot  # It says that there are more.
            pages = -(-len(rows) // min(room // least, most_rows))
            self.per_page = -(-len(rows) // pages)
        self.pitch = min(room // self.per_page, most)
        self._title = stage.title.text
        self.lines: list[Text] = []
        self._decor: list[Item] = []
        self.page = -1
        cursor.spot = min(max(cursor.spot, 0), len(rows) - 1)

    def choose(self) -> Task[str]:
        """Shows `rows` and follows up and down. Returns any other key, with the menu button as "b"."""
        cursor, key = self._cursor, ""
        while True:
            moved = self._show(not key)
            key = ""
            if self._stage.finger:
                self._stage.finger.offer(menu_targets(self), "Ⓐ◀▶▲▼", cursor)
            if self._explain:
                if moved:
                    key = yield 60  # The cursor goes first, and the slower words follow once it rests.
                if not key:
                    words = self._explain(cursor.spot)
                    self.help.wrap(self._stage.finger.worded(words) if self._stage.finger else words)
            key = key or (yield KEY)
            if key in ("up", "down"):
                cursor.spot = (cursor.spot + way_of(key)) % len(self.rows)
            elif key != "hint" and not (self._stage.finger and key == POINT):
                return "b" if key == "menu" else key

    def pick(self) -> Task[int]:
        """The row chosen with A, or -1 for B."""
        while True:
            key = yield from self.choose()
            if key in ("a", "b"):
                return self._cursor.spot if key == "a" else -1

    def _show(self, rows_changed: bool) -> bool:
        """Returns whether only the cursor has moved."""
        count = self.per_page
        page, row = divmod(self._cursor.spot, count)
        rows = self.rows[page * count : page * count + count]
        same = page == self.page
        if not same:
            self._lay_out(page, rows)
        elif rows_changed:
            for line, words in zip(self.lines, rows):
                line.write(words)
        # The frame keeps within its row, and off the lines between rows, where there are any.
        thickness = self._frame.thickness
        top = self.y + row * self.pitch + thickness * self._ruled
        height = self.pitch - (2 * thickness + 1 if self._ruled else thickness)
        self._frame.surround(self.x, top, self.width, height)
        return same and not rows_changed

    def _lay_out(self, page: int, rows: list[str]) -> None:
        stage, pitch, first, decor = self._stage, self.pitch, page * self.per_page, self._decor
        stage.touch_all()
        while decor:
            decor.pop().remove()
        self.page = page
        self._frame = Frame(stage, GOLD, 1 + stage.art.large)
        self._ruled = pitch >= stage.px(15) + 1
        x = self.x + stage.px(3)
        for row in range(len(rows)):
            y = self.y + row * pitch
            if self._ruled:
                decor.append(Item(stage, self.x, y + pitch - 1, self.width, 1, stage.look.shade))
            if self._icons:
                piece = ICONS + self._icons[first + row]
                decor.append(Picture(stage, piece, x, y + (pitch - 1 - stage.art.size(piece)[1]) // 2, GOLD))
        x = decor[-1].right + stage.px(4) if self._icons else x
        width = self.x + self.width - stage.px(3) - x
        y = self.y + (pitch - stage.font.height + 1) // 2
        self.lines = [Text(stage, words, x, y + row * pitch, WHITE, width) for row, words in enumerate(rows)]
        decor += self.lines
        pages, y = (len(self.rows) - 1) // self.per_page + 1, self.y + self.per_page * pitch
        stage.title.write(self._title + (f"  {page + 1}/{pages}" if pages > 1 else ""))
        if pages > 1 and not (stage.finger and stage.finger.tip):
            more = f"▼ {len(self.rows) - first - len(rows)} more" if page + 1 < pages else f"▲ {first} more"
            decor.append(Text(stage, more, x, y + 2, GOLD))
        elif self._bottom - y > stage.px(24):  # An ornament, so that the page is not left half bare.
            for suit in range(4):
                x = stage.width // 2 + (suit - 2) * stage.px(16) + stage.px(3)
                decor.append(
                    Picture(stage, PIPS + suit, x, (y + self._bottom) // 2 - stage.px(4), stage.look.inlay)
                )


def ask(stage: Stage, title: str, question: str, no: str, yes: str) -> Task[bool]:
    """The cursor starts on `no`, so a stray press does no harm."""
    begin_page(stage, title, CHOOSE)
    if stage.finger:
        stage.finger.draft = ""
    words = paragraph(stage, question, stage.top + stage.px(6))
    return (yield from Menu(stage, Cursor(), [no, yes], words.bottom + stage.px(8)).pick()) == 1
