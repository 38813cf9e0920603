"""Text to read, a page at a time."""

from __future__ import annotations

from gin.ui.draw.colours import GOLD, WHITE
from gin.ui.draw.text import LEFT, RIGHT
from gin.ui.shell.input import KEY
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.labels import Grid, Label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Task

LINES = 10  # No more than this, so that a page is drawn in good time on a large screen.


def lay_lines(stage: Stage, lines: list[str], y: int = 0) -> None:
    """A line that starts with # is a heading, and a tab sends the rest of a line to the right.

    The lines under a heading make one label, or two if they have tabs.
    """
    blocks: list[list[str]] = []
    for line in lines:
        if blocks and _kind(line) == _kind(blocks[-1][0]):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    y, pitch = y or stage.top + stage.px(3), stage.font.pitch
    gap = min((stage.bottom - y - len(lines) * pitch) // (len(blocks) + 1), stage.px(6))
    grid, top = Grid(stage.margin, y, stage.inner, stage.bottom - y, (1, stage.bottom - y)), gap
    for block in blocks:
        heading, tabbed = _kind(block[0])
        for cell in range(1 + tabbed):
            words = "\n".join(line.lstrip("#").split("\t")[cell] for line in block)
            if words.strip():
                label = Label(stage, words, GOLD if heading else WHITE, align=RIGHT if cell else LEFT)
                grid.put(label, 0, top, right=cell > 0)
        top += len(block) * pitch + (gap // 2 if heading else gap)
    grid.hang(stage)


def _kind(line: str) -> tuple[bool, bool]:
    return line.startswith("#"), "\t" in line


def show_pages(stage: Stage, title: str, sections: list[str]) -> Task[None]:
    """Sections follow one another on a page for as long as each fits whole."""
    begin_page(stage, title, "")  # Which settles how long a line is.
    pages: list[str] = []
    for section in sections:
        text = "\n".join(stage.font.wrap(section, stage.inner))
        if pages and (pages[-1] + text).count("\n") + 2 <= LINES:
            pages[-1] += "\n" + text
        else:
            pages.append(text)
    page = 0
    while page < len(pages):
        last = page + 1 == len(pages)
        number = f"  {page + 1}/{len(pages)}" if len(pages) > 1 else ""
        begin_page(stage, title + number, ("Ⓐ Done" if last else "Ⓐ Next") + "\tⒷ Back")
        lay_lines(stage, pages[page].split("\n"))
        turned = page
        while turned == page:
            key = yield KEY
            if key in ("b", "menu"):
                return
            if key in ("left", "up"):
                turned = max(page - 1, 0)
            elif key == "a" or not last:
                turned += 1
        page = turned
