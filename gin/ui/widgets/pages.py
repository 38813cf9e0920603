"""Text to read, a page at a time."""

from __future__ import annotations

from gin.ui.draw.colours import GOLD, WHITE
from gin.ui.shell.input import KEY
from gin.ui.widgets.labels import Grid, Label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Task

LINES = 10  # No more than this, so that a page is drawn in good time on a large screen.


def line_top(stage: Stage, row: int) -> int:
    return stage.top + stage.px(4) + row * ((stage.bottom - stage.top - stage.px(6)) // LINES)


def lay_lines(stage: Stage, lines: list[str]) -> None:
    """A line that starts with # is a heading, and a tab sends the rest of a line to the right."""
    top = line_top(stage, 0)
    grid = Grid(stage.margin, top, stage.inner, line_top(stage, LINES) - top, (1, LINES))
    for row, line in enumerate(lines):
        for cell, words in enumerate(line.lstrip("#").split("\t")):
            if words:
                grid.put(Label(stage, words, GOLD if line[0] == "#" else WHITE), 0, row, right=cell > 0)
    grid.hang(stage)


def read(stage: Stage, title: str, sections: list[str]) -> Task[None]:
    """Sections follow one another on a page for as long as each fits whole."""
    pages: list[list[str]] = [[]]
    for section in sections:
        lines = stage.font.wrap(section, stage.inner)
        if len(pages[-1]) + len(lines) > LINES:
            pages.append([])
        pages[-1] += lines
    page = 0
    while page < len(pages):
        last = page + 1 == len(pages)
        number = f"  {page + 1}/{len(pages)}" if len(pages) > 1 else ""
        stage.begin_page(title + number, ("Ⓐ Done" if last else "Ⓐ Next") + "\tⒷ Back")
        lay_lines(stage, pages[page])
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
