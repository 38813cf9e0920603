"""The winning of a season: the cup in the limelight, before all twelve rivals."""

from __future__ import annotations

from gin.career.tour import mark_title_as_told
from gin.career.trophies import CHAMPION, GRANDMASTER, name_and_deed, trophies_of
from gin.robot.levels import ROBOT_NAMES
from gin.robot.rivals import CLUBS
from gin.save.bookmark import CROWNING
from gin.ui.draw.art import PORTRAITS
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.confetti import fountain
from gin.ui.draw.heading import Heading
from gin.ui.draw.items import Item
from gin.ui.draw.portrait import PLEASED, Portrait
from gin.ui.draw.text import CENTRE
from gin.ui.screens.records.trophies import CUP, Cup
from gin.ui.shell.input import dismissal
from gin.ui.widgets.backdrop import paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage
    from handheld.canvas import Canvas

_ANTHEM = (
    b"\x43\x08\x43\x08\x43\x08\x48\x1c\x4c\x08\x4c\x08\x4c\x08\x4f\x1c"
    b"\x51\x0e\x4f\x0e\x51\x0e\x53\x0e\x54\x1c\x4f\x0a\x54\x3c"
)
# The edges of each beam, in pixels across for 16 up.
_BEAMS = ((-160, -60), (-34, -22), (-14, -8), (-3, 3), (8, 14), (22, 34), (60, 160))


class Limelight(Item):
    """Beams that spread upward from the middle of its foot."""

    def paint(self, canvas: Canvas) -> None:
        middle = (self.left + self.right) // 2
        for y in range(max(self.top, canvas.top), min(self.bottom, canvas.bottom)):
            for first, last in _BEAMS:
                left, right = (
                    middle + first * (self.bottom - y) // 16,
                    middle + last * (self.bottom - y) // 16,
                )
                left, right = max(left, self.left, canvas.left), min(right, self.right, canvas.right)
                if left < right:
                    canvas.fill(left, y, right, y + 1, self.colour)


def champion(app: App, season: int) -> Screen:
    """It stands in for the news of the season's trophy."""
    stage, profile, px = app.stage, app.director.profile, app.stage.px
    profile.mark(CROWNING)
    app.apply_settings(CLUBS)
    stage.begin(f"You have won season {season}", "Ⓐ Go on")
    words, prize = "Season 2 is open. The rivals keep their habits, and play the rest well.", ""
    if season > 1:
        words, prize = "All twelve are beaten at their best.", "Any of them will play you again."
    elif CHAMPION in trophies_of(profile):
        prize = "This cloth is yours, in Settings."

    # From the foot upward, so that the cup has all the room that is left.
    lines = len(stage.font.wrap(words, stage.inner) + stage.font.wrap(prize, stage.inner))
    air = (stage.bottom - stage.top) // 24 - 3
    foot = stage.bottom - lines * stage.font.pitch - 2 * air
    light = Limelight(stage, 0, stage.top, stage.width, 0, stage.look.inlay)
    name, _ = name_and_deed(CHAMPION if season == 1 else GRANDMASTER)
    ribbon = Heading(stage, name, 0, 0, stage.width, 0xB01828)
    ribbon.move_to(0, foot - ribbon.bottom)
    light.bottom = ribbon.top + px(4)
    stage.bands.append((foot, stage.bottom, stage.look.shade))
    y = paragraph(stage, words, foot + air + 1, WHITE, CENTRE).top
    paragraph(stage, prize, y + len(stage.font.wrap(words, stage.inner)) * stage.font.pitch, PALE, CENTRE)
    _draw_podium(stage, ribbon.top)

    if app.router.here.spot < 0:  # Not again, on coming back.
        app.router.here.spot = 0
        app.sound(_ANTHEM)
        for _ in range(3):
            yield from fountain(stage, app.input)
    yield from app.input.present()
    yield from dismissal()
    mark_title_as_told(profile, season)
    app.apply_settings()
    return None


def _draw_podium(stage: Stage, floor: int) -> None:
    """The cup, with half of the rivals in tiers on either side."""
    (side, _), (width, height) = stage.art.size(PORTRAITS), stage.art.size(CUP)
    room = floor - stage.top
    across = 1 if room > 6 * side else 2 if room > 3 * side else 3
    for level in range(len(ROBOT_NAMES)):
        tier, place = divmod(level // 2, across)
        x = stage.width - (place + 1) * side if level % 2 else place * side
        Portrait(stage, level, x, floor - (tier + 1) * side).show(level, PLEASED)
    scale = min((stage.width - 2 * across * side - 2) // width, (room - stage.px(6)) // height)
    x, y = (stage.width - scale * width) // 2, floor - scale * height
    for shift, colour in ((stage.px(2), 0xA06810), (0, GOLD)):
        cup = Cup(stage, CUP, 0, 0, colour)
        cup.move_to(x + shift, y, scale * width)
        cup.bottom = floor
