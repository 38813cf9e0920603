"""The trophy cabinet, and the news of a trophy just won."""

from __future__ import annotations

from gin.career.trophies import TROPHIES, mark_as_told, name_and_deed, next_to_tell, prize_for, trophies_of
from gin.ui.draw.art import ICONS
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.frame import Frame
from gin.ui.draw.heading import Heading
from gin.ui.draw.icons import TROPHY_ICON
from gin.ui.draw.items import Item, Picture
from gin.ui.draw.text import CENTRE, Text
from gin.ui.shell.input import KEY, dismissal, way_of
from gin.ui.touch.target import POINT, Target
from gin.ui.widgets.backdrop import begin_page, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from handheld.canvas import Canvas

CUP = ICONS + TROPHY_ICON
_FANFARE = b"\x48\x08\x4c\x08\x4f\x08\x54\x1e"


class Cup(Picture):
    """The icon, as large as its box."""

    def paint(self, canvas: Canvas) -> None:
        art = self.stage.art
        art.paint(CUP, self.left, self.top, self.colour, (self.right - self.left) // art.size(CUP)[0])


def trophies(app: App) -> Screen:
    stage, here, px = app.stage, app.router.here, app.stage.px
    had, here.spot = trophies_of(app.director.profile), max(here.spot, 0)
    begin_page(
        stage,
        f"Trophies: {len(had)} of {TROPHIES}",
        "◀▶▲▼ Move\tⒷ Back",
    )
    foot = stage.bottom - 4 * stage.font.pitch - px(3)
    Item(stage, 0, foot, stage.width, stage.bottom - foot, stage.look.shade)
    name = Text(stage, "", stage.margin, foot + px(2), GOLD, stage.inner)
    deed = Text(stage, "", stage.margin, name.top + stage.font.pitch, WHITE, stage.inner, 3)
    columns = 3 if stage.upright else -(-TROPHIES // 3)
    across, down = stage.inner // columns, (foot - stage.top - px(2)) // -(-TROPHIES // columns)
    width, height = stage.art.size(CUP)
    for trophy in range(TROPHIES):
        x, y = stage.margin + trophy % columns * across, stage.top + px(2) + trophy // columns * down
        colour = GOLD if trophy in had else stage.look.inlay
        Picture(stage, CUP, x + (across - width) // 2, y + (down - px(2) - height) // 2, colour)
        if stage.finger:
            stage.finger.lasting.append(
                Target(name_and_deed(trophy)[0], POINT, (x, y, x + across, y + down), trophy)
            )
    frame = Frame(stage, WHITE, 1)
    while True:
        trophy = here.spot
        x, y = stage.margin + trophy % columns * across, stage.top + px(2) + trophy // columns * down
        frame.surround(x + px(1), y, across - 2 * px(1), down - px(2))
        if stage.finger:
            stage.finger.offer([], "◀▶▲▼")
        key = yield 60  # The cursor goes first, and the slower words follow once it rests.
        if not key:
            (title, how), prize = name_and_deed(trophy), prize_for(trophy)
            name.write(title + ("\t★ Won" if trophy in had else ""))
            deed.wrap(how + (prize and f" Earns a {prize}."))
            key = yield KEY
        if key in ("b", "menu"):
            return None
        if key in ("left", "right"):
            here.spot = (trophy + way_of(key)) % TROPHIES
        elif key in ("up", "down"):
            column = range(trophy % columns, TROPHIES, columns)
            here.spot = column[(trophy // columns + way_of(key)) % len(column)]


def won(app: App) -> Screen:
    """Tells of each in turn."""
    stage, profile, px = app.stage, app.director.profile, app.stage.px
    trophy = next_to_tell(profile)
    (title, how), prize = name_and_deed(trophy), prize_for(trophy)
    stage.begin("A trophy", "Ⓐ Go on")
    cup, (width, height) = Cup(stage, CUP, 0, 0, GOLD), stage.art.size(CUP)
    cup.move_to((stage.width - 3 * width) // 2, stage.centred_top() + px(3), 3 * width)
    cup.bottom = cup.top + 3 * height
    y = Heading(stage, title, 0, cup.bottom + px(3), stage.width, 0xB01828).bottom
    y = paragraph(stage, how, y + px(3), WHITE, CENTRE).bottom
    paragraph(stage, prize and f"A new {prize} is in Settings.", y + px(2), PALE, CENTRE)
    app.sound(_FANFARE)
    yield from app.input.present()
    yield from dismissal()
    mark_as_told(profile, trophy)
    return bool(profile.news)
