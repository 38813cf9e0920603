"""What the player knows of a rival: its habit, and once they have played it, how to beat it."""

from __future__ import annotations

from gin.career.statistics import Record
from gin.career.tour import has_beaten, has_scouted
from gin.robot.levels import ROBOT_NAMES
from gin.robot.rivals import club_name, rating_of
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.heading import Heading
from gin.ui.draw.portrait import CALM, GLUM, Portrait
from gin.ui.draw.text import CENTRE, Text
from gin.ui.shell.input import dismissal
from gin.ui.table.chatter import ABOUT, SCOUTING, remark
from gin.ui.widgets.backdrop import begin_page, paragraph, trim_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile
    from gin.ui.app import App
    from gin.ui.shell.input import Task


def show_rival(app: App, club: int, level: int, seasoned: bool, legend: str) -> Task[str]:
    """Returns the key that left the page. The habit is told first, as a short match may never show it."""
    stage, profile, px = app.stage, app.director.profile, app.stage.px
    begin_page(stage, f"{club_name(club)}\tSeason {1 + seasoned} ", legend)
    face = Portrait(stage, level, 0, 0)
    face.show(level, GLUM if has_beaten(profile, level, seasoned) else CALM)
    trim_page(stage, px(136))
    face.move_to(stage.width // 2 - px(18) - face.right, stage.centred_top() + px(4))
    Heading(stage, ROBOT_NAMES[level], face.right, face.bottom - px(18), px(70))
    form = form_against(profile, level, seasoned, " · ")
    y = Text(stage, form, stage.width // 2, face.bottom + px(3), PALE, align=CENTRE).bottom + px(3)
    heading, note = "Scouting note", remark(level, SCOUTING)
    if seasoned or not has_scouted(profile, level):  # The note's advice holds only in the first season.
        heading, note = "Watch for this", note[: note.index(".") + 1]
        y = paragraph(stage, remark(level, ABOUT), y, WHITE, CENTRE).bottom + px(3)
    paragraph(stage, note, Text(stage, heading, stage.margin, y + 1, GOLD).bottom + px(2))
    yield from app.input.present()
    return (yield from dismissal())


def form_against(profile: Profile, level: int, seasoned: bool, gap: str = "\t") -> str:
    record = Record(profile.records, level)
    games = f"{gap}won {record.games_won} of {record.games}" if record.games else ""
    return f"Rated {rating_of(level, seasoned)}" + games
