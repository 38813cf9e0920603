"""The end of a game."""

from __future__ import annotations

from gin.career.rating import last_change, rated, ratings
from gin.career.tour import title_to_tell
from gin.play.game import LINKED, TOUR
from gin.play.starting import start_game
from gin.play.summary import running_totals
from gin.robot.levels import PERSON
from gin.save.bookmark import WINNER
from gin.save.folding import hands_folded
from gin.ui.draw.cards import Fan, Pack
from gin.ui.draw.colours import PALE
from gin.ui.draw.confetti import fountain
from gin.ui.draw.course import Course
from gin.ui.draw.heading import Heading
from gin.ui.draw.items import Item
from gin.ui.draw.portrait import GLUM, PLEASED, Portrait
from gin.ui.draw.text import CENTRE, Text
from gin.ui.shell.input import KEY
from gin.ui.table.chatter import GAME_LOST, GAME_WON, remark
from gin.ui.table.sorting import in_order
from gin.ui.widgets.standings import SIDE_COLOURS, draw_standings, standing_height
from gin.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.sheet import Sheet
    from gin.play.game import Game
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage

_WON = b"\x43\x0a\x48\x0a\x4c\x0a\x4f\x12\x4c\x08\x51\x12\x4f\x08\x54\x12\x00\x04\x54\x08\x58\x28"
_LOST = b"\x43\x0e\x40\x0e\x3c\x0e\x37\x1e"


def finale(app: App) -> Screen:
    stage, game = app.stage, app.director.game
    setup, sheet, px = game.setup, game.match.sheet, stage.px
    names, winner = setup.side_names(), sheet.winner
    welcome = any(game.match.side(player) == winner for player in setup.people())
    crowned = welcome and game.kind == TOUR and title_to_tell(app.director.profile)
    what_next = "Ⓐ Again" if game.kind != TOUR else "Ⓐ Title" if crowned else "Ⓐ Scout"
    app.director.profile.mark(WINNER)
    stage.begin(_title(app), what_next + "\t▲ Luck?\t▼ Slips" * bool(game.kept_hands) + "\tⒷ Home")
    stage.indent(max(stage.width - px(200), 0) // 2 + px(4))

    # A robot speaks, if there is one.
    player = max(range(setup.players), key=lambda player: setup.levels[player] * 4 - player)
    level, pleased = setup.levels[player], game.match.side(player) == winner
    face = Portrait(stage, level, 0, 0)
    face.show(level, PLEASED if pleased else GLUM)
    words = (
        ""
        if level == PERSON or app.settings.quiet_robots
        else remark(level, GAME_WON if pleased else GAME_LOST, game.last_number % 2)
    )
    face.move_to(
        (stage.width - face.right - stage.font.width(words) - px(3)) // 2, stage.bottom - face.bottom
    )
    Text(stage, words, face.right + px(3), (face.top + face.bottom - stage.font.height) // 2)
    air = (face.top - stage.top) // 24 - 2
    colour = 0xB01828 if welcome else 0x203C80
    y = Heading(stage, names[winner] + " won!", 0, stage.top + air, stage.width, colour).bottom + air + 1
    _tell_the_game(stage, game, y, face.top - air)

    if app.router.here.spot < 0:  # Not again, on coming back.
        app.router.here.spot = 0
        app.sound(_WON if welcome else _LOST)
        for _ in range(2 if welcome else 0):
            yield from fountain(stage, app.input)
    yield from app.input.present()
    while True:
        key = yield KEY
        if key in ("b", "menu"):
            app.router.home(app.routes.TITLE)
            return not crowned or app.router.open(app.routes.CHAMPION, crowned)
        if key == "up" and game.kept_hands:
            return app.router.open(app.routes.LUCK)
        if key == "down" and game.kept_hands:
            return app.router.open(app.routes.COSTLIEST)
        if key == "a" and game.kind == TOUR:
            app.router.home(app.routes.TITLE)
            app.router.open(app.routes.TOUR, level if welcome else -1)
            return welcome or app.router.open(app.routes.RIVAL, game.event.club, level, game.event.seasoned)
        if key == "a" and game.kind == LINKED:
            return app.go_to_lobby(game)
        if key == "a":
            start_game(app.director, setup)
            return app.router.home(app.routes.PLAY)


def _tell_the_game(stage: Stage, game: Game, y: int, bottom: int) -> None:
    """The final scores, and as far as there is room the game's length and its graph, or its only hand."""
    sheet = game.match.sheet
    pitch = min((bottom - y) // sheet.sides, standing_height(stage, True) + (bottom - y) // 24)
    draw_standings(stage, sheet, game.setup.side_names(), y, pitch)
    y += sheet.sides * pitch
    hands, line = hands_folded(sheet) + len(sheet), stage.font.pitch
    words, room = f"after {hands} hands" if hands > 1 else "in one hand", bottom - y - line
    if stage.finger and stage.finger.tip and hands == 1 and game.last_moves and room > stage.px(64):
        y += (room - stage.px(52)) // 3
        Text(stage, "The winning hand", stage.width // 2, y, PALE, align=CENTRE)
        cards, melds = in_order(game.last_hand().views[game.last_seats.index(sheet.winner)].held)
        Fan.across(stage, Pack(stage), len(cards), y + line).show(cards, melds)
    elif room >= stage.px(26):
        Text(stage, "Points\t" + words, stage.margin, y, PALE, stage.inner)
        _draw_course(stage, sheet, y + line, bottom)
    elif room >= -2:
        Text(stage, words, stage.width // 2, y, PALE, align=CENTRE)


def _draw_course(stage: Stage, sheet: Sheet, y: int, bottom: int) -> None:
    Item(stage, stage.margin, y, stage.inner, bottom - y, stage.look.shade)
    courses = running_totals(sheet)
    most = max(max(map(max, courses)), 1)
    for course, colour in zip(courses, SIDE_COLOURS):
        heights = [bottom - 4 - (bottom - y - 8) * points // most for points in course]
        Course(stage, stage.margin + 1, y, stage.inner - 1, bottom - y, heights).colour = colour


def _title(app: App) -> str:
    profile = app.director.profile
    change = last_change(profile)
    if rated(app.director.game) and change is not None:
        return f"Your rating: {ratings(profile)[-1]} ({signed(change)})"
    return "Game over"
