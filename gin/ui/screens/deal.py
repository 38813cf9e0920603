"""A finished hand's deal, laid open: its number, both hands and the stock."""

from __future__ import annotations

from gin.engine.shuffle import deck
from gin.save.starting import start_replay
from gin.ui.draw.cards import Fan, Pack
from gin.ui.draw.colours import PALE
from gin.ui.draw.text import RIGHT, Text
from gin.ui.shell.input import KEY
from gin.ui.table.sorting import by_rank

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def deal(app: App) -> Screen:
    game, stage = app.director.game, app.stage
    cards, (first, dealer) = deck(game.last_number), game.last_seats
    stage.begin(f"Deal {game.last_number}", "Ⓐ Play the other seat\tⒷ Back")
    pack, font = Pack(stage, True), stage.font
    pitch = pack.spacing(stage.inner, 16)
    gap = (stage.bottom - stage.top - 4 * pack.height - font.height) // 6
    y = stage.top + gap
    for player, role, start in ((first, "went first", 0), (dealer, "dealt", 10)):
        Fan(stage, pack, 10, stage.margin, y, pitch).show(sorted(cards[start : start + 10], key=by_rank))
        words = game.setup.name(player) + "\n" + role
        Text(
            stage, words, stage.width - stage.margin, y + (pack.height - 2 * font.pitch) // 2 + 1, align=RIGHT
        )
        y += pack.height + gap
    y = Text(stage, "Upcard, then the stock in order", stage.margin, y + 1, PALE).bottom + gap - 1
    for row in (cards[20:36], cards[36:]):
        Fan(stage, pack, 16, stage.margin, y, pitch).show(row)
        y += pack.height + gap
    while True:
        key = yield KEY
        if key in ("b", "menu", "down"):
            return None
        if key == "a":
            start_replay(app.director, game.setup, (dealer, first), game.last_number)
            return app.router.detour("play.play")
