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
from gin.ui.draw.colours import GOLD, PALE, Look
from gin.ui.draw.icons import BOOK_ICON, MORE_ICON, PEOPLE_ICON, PLAY_ICON, PUZZLE_ICON, TOUR_ICON
from gin.ui.draw.items import Picture
from gin.ui.draw.portrait import Portrait
from gin.ui.draw.text import CENTRE, RIGHT, Text
from gin.ui.shell.input import way_of
from gin.ui.touch.rows import arrow_targets
from gin.ui.widgets.menu import Menu
from gin.ui.widgets.words import robot_kind, rules_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage
    from gin.ui.shell.router import PlainRoute
    from handheld.canvas import Canvas

_COURTS = (23, 37, 51)
_RUN = (34, 35, 36, 37, 38)
_TUNE = b"\x43\x0c\x48\x0c\x4c\x0c\x4f\x14\x00\x04\x4d\x0c\x4c\x0c\x4a\x0c\x4c\x0c\x48\x1e"


def title(app: App) -> Screen:
    stage, profile, here = app.stage, app.director.profile, app.router.here
    app.hang_up()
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

    row = 27 if stage.upright else 20 if stage.art.large else 12
    if stage.finger and stage.finger.tip:
        stage.finger.do_without_buttons()
        row = max(min((stage.bottom - stage.top - 200) // 6, stage.finger.tip * 5 // 4), stage.finger.row, 20)
    menu_top, left = (
        stage.bottom - 6 * row - stage.px(2) - 3 * stage.art.large,
        stage.width * 3 // 5 + stage.px(3),
    )
    # A tall screen has the opponent over the menu, and any other beside it.
    tall = stage.upright and menu_top - stage.top > 170
    _show_name(stage, menu_top - 82 * tall, left)
    x, y = stage.width - stage.margin, stage.top + stage.px(2) if tall else stage.bottom - stage.font.pitch
    Text(stage, "v" + RELEASE, x, y, PALE, align=RIGHT)

    face, x = Portrait(stage, PERSON, 0, 0), 0 if tall else left
    y = menu_top - 78 if tall else menu_top + 3 * row - face.bottom
    face.move_to((x + stage.width - face.right) // 2, y)
    name = Text(stage, "", x, face.bottom + stage.px(3), GOLD, stage.width - x, 1, CENTRE)
    kind = Text(stage, "", x, name.top + stage.font.pitch, PALE, stage.width - x, 1, CENTRE)
    if stage.finger and not unfinished:
        stage.finger.lasting = arrow_targets("Opponent", (x, face.top, stage.width, kind.bottom))

    rows = ["Continue" if unfinished else "Play", "Set up a game", "Learn to play", "Puzzles", "Tour", "More"]
    icons = (PLAY_ICON, PEOPLE_ICON, BOOK_ICON, PUZZLE_ICON, TOUR_ICON, MORE_ICON)
    menu = Menu(stage, here, rows, menu_top, 0 if tall else left - stage.px(7), icons)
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


class RedAndBlack(Fan):
    """Four colours would puzzle someone who has not chosen them, so the first cards never have them."""

    def paint(self, canvas: Canvas) -> None:
        look = self.stage.look
        chosen, look.inks = look.inks, Look(0).inks
        super().paint(canvas)
        look.inks = chosen


def _show_name(stage: Stage, bottom: int, left: int) -> None:
    """Cards and the logo. A low screen has room only for small cards, and the logo hangs down by the menu."""
    logo, pack = Picture(stage, LOGO, 0, 0), Pack(stage)
    room = bottom - stage.top
    low = room < max(pack.height, logo.bottom) + 2
    if low:
        pack = Pack(stage, True)
    cards, pitch = (
        _RUN if low or stage.upright and room > 2 * logo.bottom + 36 else _COURTS,
        max(pack.pitch, 12),
    )
    width = (len(cards) - 1) * pitch + pack.width
    x, y = (stage.width - width - stage.px(10) - logo.right) // 2, (stage.top + bottom - pack.height) // 2
    if low:
        x = (left - width) // 2
        logo.move_to((left + stage.width - logo.right) // 2, stage.top + 6)
    elif cards is _RUN:
        x, y = (stage.width - width) // 2, y + logo.bottom // 2 + 4
        logo.move_to((stage.width - logo.right) // 2, y - logo.bottom - 8)
    else:
        logo.move_to(stage.width - x - logo.right, (stage.top + bottom - logo.bottom) // 2)
    RedAndBlack(stage, pack, len(cards), x, y, pitch).show(cards)
