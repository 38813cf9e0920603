"""Text to read, a page at a time."""

from __future__ import annotations

from micropython import const

from gin.ui.draw.colours import GOLD, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import LEFT, RIGHT
from gin.ui.shell.input import KEY
from gin.ui.touch.paging import offer_pages
from gin.ui.widgets.backdrop import begin_page, trim_page
from gin.ui.widgets.labels import Grid, Label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Task

_LEAST_LINES = const(10)  # To a page. A large screen has few more, so that it is drawn in good time.


def lay_lines(stage: Stage, lines: list[str], top: int, bottom: int) -> None:
    """A line that starts with # is a heading, and a tab sends the rest of a line to the right.

    The lines under a heading make one label, or two if they have tabs. Those spread out where there is room.
    """
    blocks: list[list[str]] = []
    for line in lines:
        if blocks and _kind(line) == _kind(blocks[-1][0]):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    spare = bottom - top - len(lines) * stage.font.pitch
    gap = min(spare // (len(blocks) + 1), stage.px(6 + 4 * stage.upright))
    air = min((spare - gap * (len(blocks) + 1)) // len(lines), (stage.bottom - stage.top) // 36)
    grid, y = Grid(stage.margin, top, stage.inner, bottom - top, (1, bottom - top)), gap
    for block in blocks:
        heading, tabbed = _kind(block[0])
        pitch = stage.font.pitch + (air if tabbed else air // 4)
        for cell in range(1 + tabbed):
            words = "\n".join(line.lstrip("#").split("\t")[cell] for line in block)
            if words.strip():
                label = Label(stage, words, GOLD if heading else WHITE, 0, RIGHT if cell else LEFT, pitch)
                grid.put(label, 0, y, right=cell > 0)
        for row in range(1, len(block) if tabbed and air > 2 else 0):
            Item(stage, stage.margin, top + y + row * pitch - air // 2 - 2, stage.inner, 1, stage.look.shade)
        y += (len(block) - 1) * pitch + stage.font.pitch + (gap // 2 if heading else gap)
    grid.hang(stage)


def _kind(line: str) -> tuple[bool, bool]:
    return line.startswith("#"), "\t" in line


def show_pages(stage: Stage, title: str, sections: list[str]) -> Task[None]:
    """Sections follow one another on a page for as long as each fits whole."""
    begin_page(stage, title, "")  # Which settles how long a line is.
    pages: list[str] = []
    most = max((stage.bottom - stage.top) // stage.px(14), _LEAST_LINES)
    for section in sections:
        text = "\n".join(stage.font.wrap(section, stage.inner))
        if pages and (pages[-1] + text).count("\n") + 2 <= most:
            pages[-1] += "\n" + text
        else:
            pages.append(text)
    page = 0
    while page < len(pages):
        last = page + 1 == len(pages)
        numbered = f"◀ {title} {page + 1}/{len(pages)} ▶" if len(pages) > 1 else title
        begin_page(stage, numbered, ("Ⓐ Done" if last else "Ⓐ Next") + "\tⒷ Back")
        lines = pages[page].split("\n")
        top, bottom = trim_page(stage, (len(lines) + 1) * stage.px(20))
        lay_lines(stage, lines, top + stage.px(3), bottom)
        turned = page
        while turned == page:
            if stage.finger:
                offer_pages(stage, page)
            key = yield KEY
            if key in ("b", "menu"):
                return
            if key in ("left", "up"):
                turned = max(page - 1, 0)
            elif key == "a" or not last:
                turned += 1
        page = turned
