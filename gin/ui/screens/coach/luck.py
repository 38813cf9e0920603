"""After a game: how much of its result was luck, and how much skill."""

from __future__ import annotations

from gin.coach.luck import Luck
from gin.coach.words import say
from gin.play.kept_hands import packed_hands, played_through
from gin.ui.draw.colours import GOLD, ORANGE, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import Text
from gin.ui.shell.input import dismissal
from gin.ui.widgets.panel import Panel
from gin.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage


def luck(app: App) -> Screen:
    stage, game = app.stage, app.director.game
    stage.begin("Luck and skill", " \tⒷ Back")
    stage.ground = stage.look.page
    stage.indent(max(stage.width - stage.px(226), 0) // 2)
    foot = stage.bottom - 2 * stage.font.pitch - stage.px(3)
    words, hands, sums = Panel(stage, foot, stage.bottom + 1, 2).words, packed_hands(game), Luck()
    for count, packed in enumerate(hands):
        kept = played_through(packed, game.setup.rules)
        if kept:
            doing = say("luck", "working", count + 1, len(hands))
            words.write(doing)
            if not (yield from app.input.think(sums.add(kept), words, doing)):
                app.input.pending = ""
                return None
    if sums.hands:
        _bars(stage, sums.points(), foot)
        span = say("luck", "hands" if sums.hands == len(game.match.sheet) else "latest", sums.hands)
        words.wrap(span + " " + say("luck", sums.verdict()))
    else:
        words.wrap(say("luck", "none"))
    yield from app.input.present()
    yield from dismissal()
    return None


def _bars(stage: Stage, figures: tuple[int, ...], bottom: int) -> None:
    """The first three add up to the last. Each bar runs from the middle."""
    pitch, middle, most = (
        min((bottom - stage.top) // 4, 76),
        stage.width // 2,
        max(max(map(abs, figures)), 20),
    )
    for row, name in enumerate(say("luck", "names").split(",")):
        figure, height = figures[row], pitch // 4
        y = (stage.top + bottom) // 2 + (row - 2) * pitch + (pitch - stage.font.height - height) // 2
        line = name + "\t" + signed(figure)
        y = Text(stage, line, stage.margin, y, GOLD if row == 3 else WHITE, stage.inner).bottom
        length = abs(figure) * stage.inner // 2 // most
        Item(stage, stage.margin, y, stage.inner, height, stage.look.shade)
        Item(stage, middle - length * (figure < 0), y, length, height, ORANGE if figure < 0 else PALE)
        Item(stage, middle, y, 1, height, WHITE)
