"""How each side of a score sheet stands: its way to the target or its final score, and what it has done."""

from __future__ import annotations

from gin.engine.sheet import NOBODY
from gin.play.summary import feats_of, points_to_go
from gin.ui.draw.colours import GOLD, ORANGE, PALE
from gin.ui.draw.text import Text
from gin.ui.widgets.bar import draw_bar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.sheet import Sheet
    from gin.ui.draw.stage import Stage

SIDE_COLOURS = (GOLD, 0x88C4FF, ORANGE)


def standing_height(stage: Stage, feats: bool) -> int:
    """The least that a side needs."""
    return stage.font.height + (12 if stage.art.large else 4) + feats * stage.font.pitch


def draw_standings(stage: Stage, sheet: Sheet, names: list[str], y: int, pitch: int) -> None:
    """A side to each `pitch`, with as many of its feats as there is room for."""
    finals = [sheet.final(side) for side in range(sheet.sides)]
    for side, name in enumerate(names):
        words, part, whole = (
            f"{name} {'★' * sheet.games_won(side)}\t{finals[side]}",
            finals[side],
            max(finals),
        )
        if sheet.winner == NOBODY:
            words, part, whole = name, sheet.totals()[side], sheet.target
            words += f"\t{points_to_go(sheet, side)} to go" * bool(whole)
            words += f" in G{sheet.games.index(sheet.open_games()[0]) + 1}" * (len(sheet.games) > 1)
        bottom = draw_bar(stage, stage.margin, y + side * pitch, words, part, whole, SIDE_COLOURS[side])
        feats = feats_of(sheet, side)
        while stage.font.width(", ".join(feats)) > stage.inner:
            feats.pop()
        if pitch >= standing_height(stage, True):
            Text(stage, ", ".join(feats), stage.margin, bottom + stage.px(2) - 1, PALE)
