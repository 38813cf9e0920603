"""The first screen."""

from __future__ import annotations

from gin.career.tour import next_opponent
from gin.play.game import FREE
from gin.play.setup import Setup, keep_for_next_game
from gin.play.starting import start_game, take_up_free_game
from gin.release import RELEASE
from gin.robot.levels import PERSON
from gin.save.bookmark import TABLE
from gin.ui.draw.art import LOGO
from gin.ui.draw.cards import Fan, Pack
from gin.ui.draw.colours import GOLD, PALE
from gin.ui.draw.icons import BOOK_ICON, MORE_ICON, PEOPLE_ICON, PLAY_ICON, PUZZLE_ICON, TOUR_ICON
from gin.ui.draw.items import Picture
from gin.ui.draw.portrait import Portrait
from gin.ui.draw.text import CENTRE, RIGHT, Text
from gin.ui.shell.input import way_of
from gin.ui.widgets.menu import Menu
from gin.ui.widgets.words import robot_kind, rules_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.shell.router import PlainRoute

_COURTS = (23, 37, 51)
_RUN = (34, 35, 36, 37, 38)
_TUNE = b"\x43\x0c\x48\x0c\x4c\x0c\x4f\x14\x00\x04\x4d\x0c\x4c\x0c\x4a\x0c\x4c\x0c\x48\x1e"


def title(app: App) -> Screen:
    stage, profile, here = app.stage, app.director.profile, app.router.here
    if profile.shelf[FREE] or (profile.game and profile.game.kind != FREE):
        take_up_free_game(app.director)  # All that is chosen here is about the free game.
        app.apply_settings()
    profile.mark(TABLE)
    unfinished = profile.unfinished
    setup = app.director.game.setup if unfinished else Setup(profile.setup)
    stage.begin(
        rules_name(setup.rules) + " rules", "Ⓐ Choose\t" + ("▲▼ Move" if unfinished else "◀▶ Opponent")
    )
    if here.spot < 0:
        app.sound(_TUNE)

    # A low screen has room over the menu only for small cards, and the logo hangs down beside it.
    low, left = stage.bottom < 140, stage.width * 3 // 5 + stage.px(3)
    pack, logo = Pack(stage, low), Picture(stage, LOGO, 0, 0)
    menu_top, pitch = stage.bottom - (126 if stage.art.large else 74), max(pack.pitch, 12)
    cards = _RUN if low else _COURTS
    width = (len(cards) - 1) * pitch + pack.width
    x, y = (stage.width - width - stage.px(10) - logo.right) // 2, (stage.top + menu_top - pack.height) // 2
    Fan(stage, pack, len(cards), (left - width) // 2 if low else x, y, pitch).show(cards)
    if low:
        logo.move_to((left + stage.width - logo.right) // 2, stage.top + 6)
    else:
        logo.move_to(stage.width - x - logo.right, (stage.top + menu_top - logo.bottom) // 2)

    x, y = stage.width - stage.margin, stage.bottom - stage.font.pitch
    Text(stage, "v" + RELEASE, x, y, PALE, align=RIGHT)

    face = Portrait(stage, PERSON, 0, 0)
    face.move_to((left + stage.width - face.right) // 2, menu_top + stage.px(14))
    name = Text(stage, "", left, face.bottom + stage.px(3), GOLD, stage.width - left, 1, CENTRE)
    kind = Text(stage, "", left, name.top + stage.font.pitch, PALE, stage.width - left, 1, CENTRE)

    rows = ["Continue" if unfinished else "Play", "Set up a game", "Learn to play", "Puzzles", "Tour", "More"]
    icons = (PLAY_ICON, PEOPLE_ICON, BOOK_ICON, PUZZLE_ICON, TOUR_ICON, MORE_ICON)
    menu = Menu(stage, here, rows, menu_top, left - stage.px(7), icons)
    key = ""
    while key != "a":
        level = setup.levels[1]
        face.show(level)
        name.write(setup.name(1) if unfinished else f"◀ {setup.name(1)} ▶")
        kind.write(
            f"{setup.players} players"
            if setup.players > 2
            else "Person"
            if level == PERSON
            else robot_kind(level)
        )
        key = yield from menu.choose()
        if key in ("left", "right") and not (unfinished or app.input.held):
            setup.levels[1] = next_opponent(profile, level, way_of(key))
            keep_for_next_game(profile, setup)
    if here.spot:
        routes = app.routes
        choices: list[PlainRoute] = [routes.SETUP, routes.LESSONS, routes.PUZZLES, routes.TOUR, routes.MORE]
        return app.router.open(choices[here.spot - 1])
    if not unfinished:
        start_game(app.director)
    return app.router.home(app.routes.PLAY)
