"""The end of a game."""

from __future__ import annotations

from gin.career.rating import last_change, rated, ratings
from gin.play.game import FREE, TOUR
from gin.play.starting import start_game
from gin.robot.levels import PERSON
from gin.save.bookmark import WINNER
from gin.save.folding import hands_folded
from gin.ui.draw.colours import PALE, WHITE
from gin.ui.draw.confetti import fountain
from gin.ui.draw.heading import Heading
from gin.ui.draw.portrait import GLUM, PLEASED, Portrait
from gin.ui.draw.text import CENTRE, Text
from gin.ui.shell.input import KEY
from gin.ui.table.chatter import LOSS, WIN, remark
from gin.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen

_WON = b"\x43\x0a\x48\x0a\x4c\x0a\x4f\x12\x4c\x08\x51\x12\x4f\x08\x54\x12\x00\x04\x54\x08\x58\x28"
_LOST = b"\x43\x0e\x40\x0e\x3c\x0e\x37\x1e"


def finale(app: App) -> Screen:
    stage, game = app.stage, app.director.game
    setup, sheet, px = game.setup, game.match.sheet, stage.px
    names, winner = setup.side_names(), sheet.winner
    welcome = any(game.match.side(player) == winner for player in setup.people())
    what_next = "Ⓐ Play again\t" if game.kind == FREE else "Ⓐ The tour\t" if welcome else "Ⓐ Scouting\t"
    app.director.profile.mark(WINNER)
    stage.begin(_title(app), what_next + "▲ Luck?\t" * bool(game.kept_hands) + "Ⓑ Main menu")
    y = stage.centred_top() + px(3)
    y = Heading(
        stage, names[winner] + " won!", 0, y, stage.width, 0xB01828 if welcome else 0x203C80
    ).bottom + px(4)
    lines = [
        f"{name} {'★' * sheet.games_won(side)}".strip() + f"\t{sheet.final(side)}"
        for side, name in enumerate(names)
    ]
    width = max([stage.width * 3 // 5] + [stage.font.width(line.replace("\t", "  ")) for line in lines])
    y = Text(stage, "\n".join(lines), (stage.width - width) // 2, y, WHITE, width).bottom + px(2)
    hands = f"after {hands_folded(sheet) + len(sheet)} hands" if len(sheet) > 1 else "in one hand"
    Text(stage, hands, stage.width // 2, y, PALE, align=CENTRE)

    # A robot speaks, if there is one.
    player = max(range(setup.players), key=lambda player: setup.levels[player] * 4 - player)
    level, pleased = setup.levels[player], game.match.side(player) == winner
    face = Portrait(stage, level, 0, 0)
    face.show(level, PLEASED if pleased else GLUM)
    words = (
        ""
        if level == PERSON or app.settings.quiet_robots
        else remark(level, WIN if pleased else LOSS, len(sheet))
    )
    face.move_to(
        (stage.width - face.right - stage.font.width(words) - px(3)) // 2, stage.bottom - face.bottom
    )
    Text(stage, words, face.right + px(3), (face.top + face.bottom - stage.font.height) // 2)

    if app.router.here.spot < 0:  # Not again, on coming back.
        app.router.here.spot = 0
        app.sound(_WON if welcome else _LOST)
        for _ in range(2 if welcome else 0):
            yield from fountain(stage, app.input)
    yield from app.input.present()
    while True:
        key = yield KEY
        if key in ("b", "menu"):
            return app.router.home(app.routes.TITLE)
        if key == "up" and game.kept_hands:
            return app.router.open(app.routes.LUCK)
        if key == "a" and game.kind == TOUR:
            app.router.home(app.routes.TITLE)
            app.router.open(app.routes.TOUR)
            return welcome or app.router.open(app.routes.RIVAL, game.event.club, level)
        if key == "a":
            start_game(app.director, setup)
            return app.router.home(app.routes.PLAY)


def _title(app: App) -> str:
    profile = app.director.profile
    change = last_change(profile)
    if rated(app.director.game) and change is not None:
        return f"Your rating: {ratings(profile)[-1]} ({signed(change)})"
    return "Game over"
