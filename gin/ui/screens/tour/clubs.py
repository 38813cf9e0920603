"""The tour's clubs, and their members."""

from __future__ import annotations

from gin.career.tour import has_beaten, stops_beaten, title_to_tell
from gin.play.game import TOUR
from gin.play.shelf import rival_in_play, unfinished_event
from gin.robot.levels import ROBOT_NAMES
from gin.robot.rivals import CLUBS, club_members, club_name, club_rules
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.frame import Frame
from gin.ui.draw.items import Item
from gin.ui.draw.portrait import CALM, GLUM, Portrait
from gin.ui.draw.text import Text
from gin.ui.screens.tour.scouting import form_against, show_rival
from gin.ui.shell.input import KEY, way_of
from gin.ui.touch.target import POINT, Target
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


def tour(app: App, just_beaten: int = -1) -> Screen:
    """The spot is three times the stop, plus the rival's place there. A title and a note come first."""
    stage, here, profile, px = app.stage, app.router.here, app.director.profile, app.stage.px
    season = title_to_tell(profile)
    if season:
        return app.router.open(app.routes.CHAMPION, season)
    if just_beaten >= 0:
        last = app.director.game.event
        yield from show_rival(app, last.club, just_beaten, last.seasoned, "Ⓐ The tour")
        return app.router.stay_with(app.routes.TOUR)
    reached, match = stops_beaten(profile), unfinished_event(profile, TOUR)
    stops = CLUBS if reached < CLUBS else 2 * CLUBS
    stop = match.club + CLUBS * match.seasoned if match else min(reached, stops - 1)
    stop = here.spot // 3 if here.spot >= 0 else stop
    club, seasoned, welcome = stop % CLUBS, stop >= CLUBS, stop <= reached
    members, playing = club_members(club), rival_in_play(profile, seasoned)
    beaten = [has_beaten(profile, level, seasoned) for level in members]
    if here.spot < 0:
        here.spot = 3 * stop + min((members[place] != playing, beaten[place], place) for place in range(3))[2]
    app.apply_settings(club + 1)
    title = f"◀ {club + 1} {club_name(club)} ▶\tSeason {1 + seasoned} "
    begin_page(stage, title, "Ⓐ Meet\t" * welcome + "◀▶ Clubs\tⒷ Back")

    foot = stage.bottom - (2 + (stage.inner < 160 or stage.art.large)) * stage.font.pitch - px(2)
    Item(stage, 0, foot, stage.width, stage.bottom - foot, stage.look.shade)
    words = _LESSONS[club].format(club_rules(club).target)
    if not welcome:
        words = f"Beat all three at the {club_name(club - 1)}."
    paragraph(stage, words, foot + px(2), PALE)
    top, pitch = stage.top + px(2), min((foot - stage.top - px(2)) // 3, px(64))
    for place, level in enumerate(members):
        face, won = Portrait(stage, level, 0, 0), beaten[place]
        face.move_to(stage.margin + px(3), top + place * pitch + (pitch - px(2) - face.bottom) // 2)
        face.show(level, GLUM if won else CALM)
        x, y = face.right + px(5), (face.top + face.bottom) // 2 - stage.font.pitch + 1
        width = stage.width - stage.margin - px(3) - x
        mark = "In play" if level == playing else "★ Beaten" if won else "" if welcome else "Locked"
        Text(stage, f"{ROBOT_NAMES[level]}\t{mark}", x, y, GOLD if won else WHITE, width)
        Text(stage, form_against(profile, level, seasoned), x, y + stage.font.pitch, PALE, width)
    frame = Frame(stage, GOLD, 1 + stage.art.large)
    while True:
        frame.surround(stage.margin + 1, top + here.spot % 3 * pitch, stage.inner - 2, pitch - px(2))
        if stage.finger:
            targets = []
            for place, level in enumerate(members):
                box = stage.margin, top + place * pitch, stage.width - stage.margin, top + (place + 1) * pitch
                targets.append(Target(ROBOT_NAMES[level], "a" if welcome else POINT, box, 3 * stop + place))
            stage.finger.offer(targets, "Ⓐ")
        key = yield KEY
        if key in ("up", "down"):
            here.spot = 3 * stop + (here.spot + way_of(key)) % 3
        elif key in ("left", "right"):
            here.spot = (stop + way_of(key)) % stops * 3
            return app.router.stay()
        elif key == "a" and welcome:
            return app.router.open(app.routes.RIVAL, club, members[here.spot % 3], seasoned)
        elif key in ("b", "menu"):
            app.apply_settings()
            return None
