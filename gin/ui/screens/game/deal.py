"""A finished hand's deal, laid open: its number, both hands, the stock, and how it went from each seat."""

from __future__ import annotations

from gin.duplicate.both_seats import both_tries, change_seats
from gin.engine.shuffle import deck
from gin.ui.draw.cards import Fan, Pack
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.heading import Heading
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, RIGHT, Text
from gin.ui.shell.input import KEY, dismissal
from gin.ui.table.sorting import by_rank
from gin.words import signed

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
            change_seats(app.director)
            return app.router.detour(app.routes.PLAY)


def both_seats(app: App) -> Screen:
    """After the replay from the other seat. Both players have now held both hands."""
    game, stage, px = app.director.game, app.stage, app.stage.px
    player = (game.setup.people() + [0])[0]
    first, second, total = both_tries(game, player)
    tries, name = (first, second), game.setup.name(player)
    seats = "as the dealer", "going first"  # For player 0.
    stage.begin("The same cards, both ways", "Ⓐ Done")
    winner = game.setup.name(player if total > 0 else 1 - player) + " won!" if total else "All square"
    y = Heading(
        stage, winner, 0, stage.centred_top() + px(6), stage.width, 0xB01828 if total > 0 else 0x203C80
    ).bottom
    x, width = stage.width // 2 - px(60), px(120)
    lines = [f"{name}, {seats[turn ^ player]}\t{signed(tries[turn])}" for turn in (0, 1)]
    y = Text(stage, "\n".join(lines), x, y + px(6), WHITE, width).bottom + px(2)
    y = Item(stage, x, y, width, 1, GOLD).bottom + px(3)
    y = Text(stage, f"Together\t{signed(total)}", x, y, GOLD, width).bottom
    Text(stage, "The luck of the deal cancels out.", stage.width // 2, y + px(8), PALE, align=CENTRE)
    yield from app.input.present()
    yield from dismissal()
    app.director.leave_table()
    return app.router.rejoin()
