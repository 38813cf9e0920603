"""A score sheet, for a game on the handheld or one with real cards."""

from __future__ import annotations

from gin.engine.rules import DRAWN, ENDINGS, NOTHING_MORE
from gin.engine.sheet import NOBODY
from gin.save.folding import hands_folded, totals_folded
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, RIGHT, Text
from gin.ui.shell.input import KEY
from gin.ui.touch.paging import offer_hands
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.labels import Grid, Label
from gin.ui.widgets.standings import draw_standings, standing_height
from gin.words import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.sheet import Sheet
    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Task

    Rows = list[list[str]]  # A row is its name, then a cell for each side of each game.


def browse(
    stage: Stage, sheet: Sheet, names: list[str], legend: str, title: str = "", note: str = ""
) -> Task[str]:
    """Up and down turn the pages. Returns "a", "b", or "right" if the legend has ▶.

    Only three players have room for a `note` of the caller's.
    """
    sums, back = _sums(sheet), 0  # `back` is in pages from the latest.
    if len(sheet.games) > 1:
        sums = [line for row in sums for line in _fitted(stage, row)]
        if len(sums) < 7:  # More leave the smallest screen no line for it.
            note = "Each game: " * (sheet.players == 2) + f"{names[0]}, then {names[1]}"
    elif sheet.players == 4:
        note = "( ) one hand; the round's net counts"
    height = stage.bottom - stage.top
    pitch = max(stage.font.pitch, height // 20)
    room = (height - stage.px(13)) // pitch - 1 - len(sums) - bool(note)
    # Lines that no hand needs yet go to the standings.
    spare = room - max(_hands(sheet, 0, 0)[1], 1)
    spare = min(spare, sheet.sides * (standing_height(stage, True) + height // 40) // pitch + 1)
    each = (spare * pitch - stage.px(3)) // sheet.sides
    if each < standing_height(stage, sheet.winner != NOBODY):
        spare = 0
    room -= spare
    while True:
        rows, count = _hands(sheet, back * room, room)
        earlier = (back + 1) * room < count
        title = title or "Score" + (f" to {sheet.target}" if sheet.target else "")
        begin_page(stage, title + "  ▲" * earlier + "  ▼" * bool(back), legend, len(sheet.games) > 1)
        y = _draw(stage, sheet, names, rows, room, sums, pitch)
        if note:
            y = Text(stage, note, stage.width // 2, y + 2, PALE, align=CENTRE).top + pitch
        if spare:
            draw_standings(stage, sheet, names, y + stage.px(3), each)
        key = ""
        while not ((key == "up" and earlier) or (key == "down" and back)):
            if stage.finger:
                offer_hands(stage)
            key = yield KEY
            if key in ("a", "b", "menu") or (key == "right" and "▶" in legend):
                return "b" if key == "menu" else key
        back += 1 if key == "up" else -1


def _hands(sheet: Sheet, skip: int, room: int) -> tuple[Rows, int]:
    """The `room` rows before the last `skip`, and how many there are in all."""
    each = 3 if sheet.players == 4 else 2  # Rows for every two hands: partners' have their net as well.
    count = len(sheet) * each // 2
    rows, folded = [], hands_folded(sheet)
    for row in range(max(count - skip - room, -bool(folded)), count - skip):
        if row < 0:
            rows.append(
                ["Earlier" if len(sheet.games) == 1 else "..."]
                + [str(total) for total in totals_folded(sheet)]
            )
            continue
        index = row // each * 2 + min(row % each, 1)
        side, ending, points = sheet.line(index)
        name = str(folded + index + 1) + ("" if len(sheet.games) > 1 else " " + capital(ENDINGS[ending]))
        entry, games = "" if ending == DRAWN else str(points), sheet.scored_in[index]
        if row % each == 2:
            side, points = sheet.box(index)
            name, entry = "Tie" if side == NOBODY else "Net", str(points)
        elif sheet.players == 4:
            entry, games = entry and f"({entry})", 1
        cells = [(game, column) for game in range(len(sheet.games)) for column in range(sheet.sides)]
        rows.append(
            [name] + [entry if games >> game & 1 and column == side else "" for game, column in cells]
        )
    return rows, count + bool(folded)


def _sums(sheet: Sheet) -> Rows:
    rules, several = sheet.rules, len(sheet.games) > 1
    shutout = rules.shutout != NOTHING_MORE and any(game.shutout for game in sheet.games)
    rows = [["Total"], ["Shutout" if shutout and not several else "Game"], ["Boxes"], ["Final"]]
    for game in sheet.games:
        for side in range(sheet.sides):
            closed = game.winner != NOBODY
            for_game, for_boxes = game.bonuses(rules, side) if closed else (0, 0)
            rows[0].append(("★ " if side == game.winner and not several else "") + str(game.totals[side]))
            rows[1].append(str(for_game or ""))
            rows[2].append(str(for_boxes or ""))
            rows[3].append(str(game.final(rules, side)) if closed else "")
    bonuses = [row for row in rows[1:3] if any(row[1:])]
    return rows[:1] + bonuses + (rows[3:] if bonuses else [])


def _fitted(stage: Stage, row: list[str]) -> Rows:
    """A row of Hollywood's. Each side gets a line of its own if two numbers would meet in a game's column."""
    if (
        max(stage.font.width(row[at] + " " + row[at + 1]) for at in (1, 3, 5))
        <= _column(stage, 5, 18, True)[1]
    ):
        return [row]
    return [[row[0], row[1], "", row[3], "", row[5], ""], ["", "", row[2], "", row[4], "", row[6]]]


def _column(stage: Stage, span: int, cells: int, ruled: bool) -> tuple[int, int]:
    """(its inset, its width)."""
    inset = 0 if not ruled else 8 if stage.width >= 320 else stage.px(2)
    return inset, stage.inner * span // cells - 2 * inset


def _draw(
    stage: Stage, sheet: Sheet, names: list[str], hands: Rows, room: int, sums: Rows, pitch: int
) -> int:
    """The hands, with ruled lines for those to come, and the sums. Returns the bottom.

    A game of Hollywood is one column.
    """
    games, px, air = len(sheet.games), stage.px, (pitch - stage.font.pitch) // 2
    columns, each = (games, 2) if games > 1 else (sheet.sides, 1)
    first, span = (3, 5) if games > 1 else (3, 2) if columns == 3 else (2, 2)
    cells, y = first + span * columns, stage.top + px(4) + air
    inset, width = _column(stage, span, cells, games > 1)
    for column in range(columns):
        right = stage.margin + (stage.inner - inset) * (first + span * (column + 1)) // cells
        if games > 1:
            winner = sheet.games[column].winner  # The star stands over the winner's side.
            head = f"{'★' * (winner == 0)}\tG{column + 1}\t{'★' * (winner == 1)}"
            Text(stage, head, right - width, y, PALE, width)
            Item(stage, right - width - inset, y, 1, (1 + room + len(sums)) * pitch + px(8), stage.look.inlay)
        else:
            Text(stage, names[column], right, y, PALE, align=RIGHT)
    y += pitch
    for block, rows, colour in ((hands, room, WHITE), (sums, len(sums), GOLD)):
        Item(stage, stage.margin, y + px(1) - air, stage.inner, 1, GOLD)
        y += px(4)
        for line in range(1, rows):
            Item(stage, stage.margin, y + line * pitch - 1 - air, stage.inner, 1, stage.look.shade)
        if block:
            grid = Grid(stage.margin, y, stage.inner - inset, rows * pitch, (cells, 1))
            grid.put(Label(stage, "\n".join(row[0] for row in block), colour, pitch=pitch), 0, 0, first)
            for column in range(columns):
                lines = ("\t".join(row[1 + each * column :][:each]) for row in block)
                # A blank line is left empty, so that the label makes no bitmap for it.
                text = "\n".join(line if line.strip() else "" for line in lines)
                if text.strip():
                    label = Label(stage, text, colour, width if games > 1 else 0, RIGHT, pitch)
                    grid.put(label, first + span * column, 0, span, True)
            grid.hang(stage)
        y += rows * pitch
    return y
