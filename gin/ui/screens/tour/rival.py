"""A rival, before a match or after a lost one."""

from __future__ import annotations

from gin.career.statistics import Record
from gin.play.shelf import rival_in_play
from gin.play.starting import take_up_match
from gin.robot.levels import ROBOT_NAMES
from gin.robot.rivals import club_name, rating_of
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.heading import Heading
from gin.ui.draw.portrait import CALM, PLEASED, Portrait
from gin.ui.draw.text import CENTRE, Text
from gin.ui.shell.input import dismissal
from gin.ui.table.chatter import ABOUT, SCOUTING, remark
from gin.ui.widgets.backdrop import begin_page, paragraph, trim_page
from gin.ui.widgets.menu import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile
    from gin.ui.app import App, Screen


def rival(app: App, club: int, level: int) -> Screen:
    """Whoever has lost to this rival gets the scouting note."""
    stage, profile, px, name = app.stage, app.director.profile, app.stage.px, ROBOT_NAMES[level]
    lost, playing = Record(profile.records, level).games_lost, rival_in_play(profile)
    begin_page(stage, club_name(club), ("Ⓐ Go on" if playing == level else "Ⓐ Play") + "\tⒷ Back")
    face = Portrait(stage, level, 0, 0)
    face.show(level, PLEASED if lost else CALM)
    trim_page(stage, px(136))
    y = stage.centred_top() + px(4 if lost else 16)
    face.move_to(stage.width // 2 - px(18) - face.right, y)
    Heading(stage, name, face.right, face.bottom - px(18), px(70))
    y = Text(
        stage, form_against(profile, level, " · "), stage.width // 2, face.bottom + px(3), PALE, align=CENTRE
    ).bottom
    if lost:
        y = Text(stage, "Scouting note", stage.margin, y + px(4), GOLD).bottom
        paragraph(stage, remark(level, SCOUTING, 0), y + px(2))
    else:
        paragraph(stage, remark(level, ABOUT, 0), y + px(8), WHITE, CENTRE)
    yield from app.input.present()
    if (yield from dismissal()) != "a":
        return None
    if playing is not None and playing != level:
        return app.router.replace(app.routes.OTHER_MATCH, ROBOT_NAMES[playing], club, level)
    take_up_match(app.director, club, level)
    return app.go_to_table()


def other_match(app: App, name: str, club: int, level: int) -> Screen:
    """Asks before a match takes the place of the unfinished one against `name`."""
    question = f"Give up your match against {name}? It counts as a loss."
    if not (yield from ask(app.stage, "New match", question, "Keep it", "Resign")):
        return None
    take_up_match(app.director, club, level)
    return app.go_to_table()


def form_against(profile: Profile, level: int, gap: str = "\t") -> str:
    record = Record(profile.records, level)
    games = f"{gap}won {record.games_won} of {record.games}" if record.games else ""
    return f"Rated {rating_of(level)}" + games
