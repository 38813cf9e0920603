"""After a game: how much of its result was luck, and how much skill."""

from __future__ import annotations

from array import array

from gin.coach.luck import cost_of_choices, opening, verdict, worth_of_deal
from gin.coach.words import about, say
from gin.save.history import hand_at, starts
from gin.ui.draw.colours import GOLD, ORANGE, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import Text, signed
from gin.ui.shell.input import dismissal
from gin.ui.widgets.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage


def luck(app: App, step: int = 0, sums: list[int] | None = None) -> Screen:
    """Each hand takes two steps: its deal, then its moves. `sums` are deals, choices, points and hands."""
    stage, game = app.stage, app.director.game
    stage.begin("Luck and skill", " \tⒷ Back")
    stage.ground = stage.look.page
    foot = stage.bottom - 2 * stage.font.pitch - stage.px(3)
    words, places, sums = (
        Panel(stage, foot, stage.bottom + 1, 2).words,
        starts(game.hands),
        sums or [0, 0, 0, 0],
    )
    while step < 2 * len(places):
        app.router.stay(step, sums)
        kept = hand_at(game, places[step // 2])
        if kept:
            seat, points, deal, moves = kept
            styles = [bytearray(4)] * 2
            played = (deal, moves, (not seat, bool(seat)), styles) if step % 2 else opening(*deal[:2])
            doing = say("luck", "working", step // 2 + 1, len(places))
            words.write(doing)
            grades = yield from app.input.think(app.doors.grade(played, array("h", (0,))), words, doing)
            if grades is None:
                app.input.pending = ""
                return None
            sums[step % 2] += cost_of_choices(grades) if step % 2 else worth_of_deal(grades, seat)
            sums[2] += points * (step % 2)
            sums[3] += step % 2
        step += 1
    deals, choices, result, hands = about(sums[0]), about(sums[1]), sums[2], sums[3]
    if hands:
        _bars(stage, (deals, -choices, result - deals + choices, result), foot)
        span = say("luck", "hands" if hands == len(game.match.sheet) else "latest", hands)
        words.wrap(span + " " + say("luck", verdict(deals, choices, result)))
    else:
        words.wrap(say("luck", "none"))
    yield from app.input.present()
    yield from dismissal()
    return None


def _bars(stage: Stage, figures: tuple[int, ...], bottom: int) -> None:
    """The first three add up to the last. Each bar runs from the middle."""
    pitch, middle, most = (bottom - stage.top) // 4, stage.width // 2, max(max(map(abs, figures)), 20)
    for row, name in enumerate(say("luck", "names").split(",")):
        figure, height = figures[row], pitch // 4
        y = stage.top + row * pitch + (pitch - stage.font.height - height) // 2
        line = name + "\t" + signed(figure)
        y = Text(stage, line, stage.margin, y, GOLD if row == 3 else WHITE, stage.inner).bottom
        length = abs(figure) * stage.inner // 2 // most
        Item(stage, stage.margin, y, stage.inner, height, stage.look.shade)
        Item(stage, middle - length * (figure < 0), y, length, height, ORANGE if figure < 0 else PALE)
        Item(stage, middle, y, 1, height, WHITE)
