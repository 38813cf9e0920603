"""The tour's clubs, and their members."""

from __future__ import annotations

from gin.career.tour import clubs_beaten, has_beaten
from gin.play.game import TOUR
from gin.play.shelf import rival_in_play, unfinished_event
from gin.robot.levels import ROBOT_NAMES
from gin.robot.rivals import CLUBS, club_members, club_name, club_rules
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.frame import Frame
from gin.ui.draw.items import Item
from gin.ui.draw.portrait import CALM, GLUM, Portrait
from gin.ui.draw.text import Text
from gin.ui.screens.tour.rival import form_against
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


def tour(app: App) -> Screen:
    """The spot is three times the club, plus the rival's place in it."""
    stage, here, profile, px = app.stage, app.router.here, app.director.profile, app.stage.px
    reached, playing, match = clubs_beaten(profile), rival_in_play(profile), unfinished_event(profile, TOUR)
    club = here.spot // 3 if here.spot >= 0 else match.club if match else min(reached, CLUBS - 1)
    members, welcome = club_members(club), club <= reached
    if here.spot < 0:
        ranks = [(level != playing, has_beaten(profile, level), place) for place, level in enumerate(members)]
        here.spot = 3 * club + min(ranks)[2]
    app.apply_settings(club + 1)
    begin_page(stage, f"◀ {club + 1}  {club_name(club)} ▶", "Ⓐ Meet\t" * welcome + "◀▶ Clubs\tⒷ Back")

    foot = stage.bottom - (2 + (stage.inner < 160 or stage.art.large)) * stage.font.pitch - px(2)
    Item(stage, 0, foot, stage.width, stage.bottom - foot, stage.look.shade)
    words = _LESSONS[club].format(club_rules(club).target)
    paragraph(
        stage, words if welcome else f"Beat all three at the {club_name(club - 1)}.", foot + px(2), PALE
    )
    top, pitch = stage.top + px(2), min((foot - stage.top - px(2)) // 3, px(64))
    for place, level in enumerate(members):
        face, won = Portrait(stage, level, 0, 0), has_beaten(profile, level)
        face.move_to(stage.margin + px(3), top + place * pitch + (pitch - px(2) - face.bottom) // 2)
        face.show(level, GLUM if won else CALM)
        x, y = face.right + px(5), (face.top + face.bottom) // 2 - stage.font.pitch + 1
        width = stage.width - stage.margin - px(3) - x
        mark = "In play" if level == playing else "★ Beaten" if won else "" if welcome else "Locked"
        Text(stage, f"{ROBOT_NAMES[level]}\t{mark}", x, y, GOLD if won else WHITE, width)
        Text(stage, form_against(profile, level), x, y + stage.font.pitch, PALE, width)
    frame = Frame(stage, GOLD, 1 + stage.art.large)
    while True:
        frame.surround(stage.margin + 1, top + here.spot % 3 * pitch, stage.inner - 2, pitch - px(2))
        if stage.finger:
            targets = []
            for place, level in enumerate(members):
                box = stage.margin, top + place * pitch, stage.width - stage.margin, top + (place + 1) * pitch
                targets.append(Target(ROBOT_NAMES[level], "a" if welcome else POINT, box, 3 * club + place))
            stage.finger.offer(targets, "Ⓐ")
        key = yield KEY
        if key in ("up", "down"):
            here.spot = 3 * club + (here.spot + way_of(key)) % 3
        elif key in ("left", "right"):
            here.spot = (club + way_of(key)) % CLUBS * 3
            return app.router.stay()
        elif key == "a" and welcome:
            return app.router.open(app.routes.RIVAL, club, members[here.spot % 3])
        elif key in ("b", "menu"):
            app.apply_settings()
            return None
