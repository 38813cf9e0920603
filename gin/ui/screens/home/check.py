"""Three pages on which a maker sees what is wrong with a handheld. The console gets the same."""

from __future__ import annotations

from micropython import const

from gin.release import RELEASE
from gin.ui.draw.colours import GOLD, NIGHT, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, Text
from gin.ui.shell.input import KEY
from gin.ui.widgets.labels import Grid, Label
from handheld.checkup import (
    GARBLED,
    PICTURE,
    PICTURE_HEADING,
    board_lines,
    button_advice,
    button_lines,
    held_keys,
    print_line,
    print_report,
)
from handheld.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage
    from gin.ui.shell.input import Task

_BEEP = b"\x51\x14"
_ROWS = const(10)
_PAGE_MS = const(8000)  # While the pages turn by themselves.
_OWN_TURNS = const(9)  # Then they stop, so that a handheld in a bag can go to sleep.
_WATCH_MS = const(10_000)  # How long a held button is watched for its release.
_BARS = {"Red": 0xFF0000, "Green": 0x00C000, "Blue": 0x0000FF, "Black": 0x000000, "White": WHITE}


def check(app: App, by_itself: bool = False) -> Screen:
    """`by_itself`, it turns its pages until A does, since no button may be working."""
    handheld, profile = app.handheld, app.director.profile
    if not handheld.journal.length:
        profile.save()  # So that there is something to try the two places with.
    board = board_lines(handheld, RELEASE, not profile.trouble)
    print_report(handheld, board)
    page, turns = 0, _OWN_TURNS * by_itself
    while True:
        wait = _PAGE_MS if turns else KEY
        if page == 0:
            key = yield from _picture(app, wait)
        elif page == 1:
            key = yield from _buttons(app, wait)
        else:
            _begin(app.stage, "3/3 Board")
            _write(app.stage, board, 0, WHITE)
            handheld.play(_BEEP)
            key = yield from _turn(wait)
        if key in ("b", "menu"):
            return None
        page, turns = (page + 1) % 3, 0 if key else turns - 1


def _picture(app: App, wait: int) -> Task[str]:
    stage, handheld = app.stage, app.handheld
    _begin(stage, "1/3 Picture")
    _write(stage, [PICTURE_HEADING], 0, PALE)
    for row, line in enumerate(PICTURE, 1):
        sight, _, setting = line.partition("\t")
        names = [name for name in sight.split() if name in _BARS]
        _write(stage, ["\t" + setting if names else line], row, WHITE)
        width = stage.inner * 2 // 3 // max(len(names), 1)
        for place, name in enumerate(names):
            x, y = stage.margin + place * width, _top(stage, row)
            _band(stage, x, row, width, _BARS[name])
            Text(stage, name, x, y, NIGHT if name in ("Green", "White") else WHITE, width, 1, CENTRE)
    # displayio draws this line, so it stays clear when the game's own painting does not suit the panel.
    grid = Grid(stage.margin, _top(stage, _ROWS - 1), stage.inner, stage.font.height, (1, 1))
    grid.put(Label(stage, GARBLED, WHITE, stage.inner), 0, 0)
    grid.hang(stage)
    right, foot = stage.canvas.width, stage.canvas.height
    for box in ((0, 0, right, 1), (0, foot - 1, right, 1), (0, 0, 1, foot), (right - 1, 0, 1, foot)):
        Item(stage, box[0], box[1], box[2], box[3], GOLD)
    for percent in (100, 25, 100, 25):
        handheld.set_brightness(percent)
        key = yield from _turn(700)
        if key:
            break
    handheld.set_brightness(100)
    key = key or (yield from _turn(wait))
    app.power.wake()
    return key


def _buttons(app: App, wait: int) -> Task[str]:
    """A row is lit while its button is down, and marked from then on. A and B act at their second press."""
    stage, handheld, now = app.stage, app.handheld, app.input.now
    lines = button_lines(handheld)
    _begin(stage, "2/3 Buttons", "Ⓐ Twice: next\tⒷ Twice: back" if handheld.buttons.names else "")
    lamps = [_band(stage, 0, row, stage.width, NIGHT) for row in range(len(lines))]
    _write(stage, [line for _, line in lines], 0, WHITE)
    _write(stage, button_advice(handheld), len(lines), PALE)
    tried: list[str] = []
    last = now()
    while True:
        held = held_keys(handheld)
        for (key, line), lamp in zip(lines, lamps):
            colour = 0x109840 if key in held else 0x304878 if key in tried else NIGHT
            if colour != lamp.colour:
                lamp.colour = colour
                lamp.touch()
                print_line(line + (" pressed" if key in held else " released"))
        watching = held and since(now(), last) < _WATCH_MS
        app.input.expect_second_a()
        key = yield 30 if watching else wait
        # A key that is not held came from a touch.
        if key in ("a", "b") and (key in tried or key not in held_keys(handheld)):
            return key
        if key:
            last = now()
            if key not in tried:
                tried.append(key)
        elif not watching:
            return ""


def _turn(wait: int) -> Task[str]:
    """The key that leaves the page, or "" when its time is up."""
    while True:
        key = yield wait
        if key in ("", "a", "b", "menu"):
            return key


def _begin(stage: Stage, page: str, legend: str = "") -> None:
    stage.begin("Check " + page, legend or "Ⓐ Next\tⒷ Back")
    stage.ground = NIGHT


def _pitch(stage: Stage) -> int:
    return min((stage.bottom - stage.top - 2) // _ROWS, 2 * stage.font.pitch)


def _top(stage: Stage, row: int) -> int:
    """Of a row's text."""
    return stage.top + 1 + row * _pitch(stage) + (_pitch(stage) - stage.font.height + 1) // 2


def _band(stage: Stage, x: int, row: int, width: int, colour: int) -> Item:
    return Item(stage, x, stage.top + 1 + row * _pitch(stage), width, _pitch(stage), colour)


def _write(stage: Stage, lines: list[str], first: int, colour: int) -> None:
    for row, line in enumerate(lines, first):
        Text(stage, line, stage.margin, _top(stage, row), colour, stage.inner)
