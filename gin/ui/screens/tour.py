"""The tour: its clubs, and a rival before a match or after a lost one."""

from __future__ import annotations

from gin.career.opponents import standing
from gin.career.statistics import GAMES, GAMES_WON, record_of
from gin.career.tour import clubs_beaten
from gin.play.game import TOUR
from gin.play.shelf import waiting
from gin.robot.levels import ROBOT_NAMES
from gin.robot.rivals import club_members, club_name, club_rules, rating_of
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.frame import Frame
from gin.ui.draw.heading import Heading
from gin.ui.draw.items import Item
from gin.ui.draw.portrait import CALM, GLUM, PLEASED, Portrait
from gin.ui.draw.text import CENTRE, Text
from gin.ui.seating import sit_down_to_match
from gin.ui.shell.input import KEY, dismissal, way_of
from gin.ui.table.chatter import ABOUT, SCOUTING, remark
from gin.ui.widgets.backdrop import begin_page, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen

_LESSONS = (
    "Standard gin to {}. Knock with 10 deadwood or less.",
    "Oklahoma to {}. The first upcard sets the knock limit, and a spade doubles.",
    "Straight gin to {}. No knocking: only gin ends a hand.",
    "Hollywood: three games to {} are scored at once. Win two of them.",
)


def tour(app: App) -> Screen:
    """The spot is three times the club, plus the rival's place in it."""
    stage, here, profile, px = app.stage, app.router.here, app.director.profile, app.stage.px
    reached, beaten, match = clubs_beaten(profile), standing(profile)[1], waiting(profile, TOUR)
    playing = match[1].levels[1] if match else -1
    club = here.spot // 3 if here.spot >= 0 else match[0][1] if match else min(reached, 3)
    members, welcome = club_members(club), club <= reached
    if here.spot < 0:
        ranks = [(level != playing, beaten >> level & 1, place) for place, level in enumerate(members)]
        here.spot = 3 * club + min(ranks)[2]
    app.apply_settings(club + 1)
    begin_page(stage, f"◀ {club + 1}  {club_name(club)} ▶", "Ⓐ Meet\t" * welcome + "◀▶ Clubs\tⒷ Back")

    foot = stage.bottom - (2 + (stage.inner < 160 or stage.art.large)) * stage.font.pitch - px(2)
    Item(stage, 0, foot, stage.width, stage.bottom - foot, stage.look.shade)
    words = _LESSONS[club].format(club_rules(club).target)
    paragraph(
        stage, words if welcome else f"Beat all three at the {club_name(club - 1)}.", foot + px(2), PALE
    )
    top, pitch = stage.top + px(2), (foot - stage.top - px(2)) // 3
    for place, level in enumerate(members):
        face, won = Portrait(stage, level, 0, 0), beaten >> level & 1
        face.move_to(stage.margin + px(3), top + place * pitch + (pitch - px(2) - face.bottom) // 2)
        face.show(level, GLUM if won else CALM)
        x, y = face.right + px(5), (face.top + face.bottom) // 2 - stage.font.pitch + 1
        width = stage.width - stage.margin - px(3) - x
        mark = "In play" if level == playing else "★ Beaten" if won else "" if welcome else "Locked"
        Text(stage, f"{ROBOT_NAMES[level]}\t{mark}", x, y, GOLD if won else WHITE, width)
        Text(stage, _form(app, level), x, y + stage.font.pitch, PALE, width)
    frame = Frame(stage, GOLD, 1 + stage.art.large)
    while True:
        frame.surround(stage.margin + 1, top + here.spot % 3 * pitch, stage.inner - 2, pitch - px(2))
        key = yield KEY
        if key in ("up", "down"):
            here.spot = 3 * club + (here.spot + way_of(key)) % 3
        elif key in ("left", "right"):
            here.spot = (club + way_of(key)) % 4 * 3
            return app.router.stay()
        elif key == "a" and welcome:
            return app.router.open("tour.rival", club, members[here.spot % 3])
        elif key in ("b", "menu"):
            app.apply_settings()
            return None


def rival(app: App, club: int, level: int) -> Screen:
    """Whoever has lost to this rival gets the scouting note."""
    stage, profile, px, name = app.stage, app.director.profile, app.stage.px, ROBOT_NAMES[level]
    record, match = record_of(profile.records, level), waiting(profile, TOUR)
    lost, playing = record[GAMES] > record[GAMES_WON], match[1].levels[1] if match else -1
    begin_page(stage, club_name(club), ("Ⓐ Go on" if playing == level else "Ⓐ Play") + "\tⒷ Back")
    face = Portrait(stage, level, 0, 0)
    face.show(level, PLEASED if lost else CALM)
    y = stage.top + px(4) if lost else stage.centred_top() + px(16)
    face.move_to(stage.width // 2 - px(18) - face.right, y)
    Heading(stage, name, face.right, face.bottom - px(18), px(70))
    y = Text(
        stage, _form(app, level, " · "), stage.width // 2, face.bottom + px(3), PALE, align=CENTRE
    ).bottom
    if lost:
        y = Text(stage, "Scouting note", stage.margin, y + px(4), GOLD).bottom
        paragraph(stage, remark(level, SCOUTING, 0), y + px(2))
    else:
        paragraph(stage, remark(level, ABOUT, 0), y + px(8), WHITE, CENTRE)
    yield from app.input.present()
    if (yield from dismissal()) != "a":
        return None
    if playing not in (-1, level):
        return app.router.replace("instead.other_match", ROBOT_NAMES[playing], club, level)
    return sit_down_to_match(app, club, level)


def _form(app: App, level: int, gap: str = "\t") -> str:
    record = record_of(app.director.profile.records, level)
    games = f"{gap}won {record[GAMES_WON]} of {record[GAMES]}" if record[GAMES] else ""
    return f"Rated {rating_of(level)}" + games
