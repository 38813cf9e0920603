"""A finished hand's deal, laid open: its number, both hands, the stock, and how it went from each seat."""

from __future__ import annotations

from gin.duplicate.both_seats import both_tries, change_seats
from gin.engine.cards import cards_in
from gin.engine.hand import Hand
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
    from collections.abc import Sequence

    from gin.play.game import Game
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage


def _spread(stage: Stage, pack: Pack, cards: Sequence[int], places: int, y: int, room: int) -> int:
    """From the margin, over as much of `room` as keeps them together. Returns their bottom."""
    pitch = min((room - pack.width) // (places - 1), pack.width * 4 // 3)
    Fan(stage, pack, places, stage.margin, y, pitch).show(cards)
    return y + pack.height


def _as_dealt(game: Game, seat: int) -> list[int]:
    return sorted(cards_in(Hand(game.last_number, game.setup.rules).views[seat].held), key=by_rank)


def deal(app: App) -> Screen:
    game, stage = app.director.game, app.stage
    cards, (first, dealer) = deck(game.last_number), game.last_seats
    stage.begin(f"Deal {game.last_number}", "Ⓐ Play the other seat\tⒷ Back")
    stage.indent(max(stage.width - stage.px(226), 0) // 2)
    font, minis, large, upright = stage.font, Pack(stage, True), Pack(stage), stage.upright
    # An upright screen has the names over the hands, and any other beside them.
    spare = stage.bottom - stage.top - 4 * minis.height - (1 + 2 * upright) * font.pitch
    hands = large if spare > 2 * (large.height - minis.height) + stage.px(14) else minis
    spare -= 2 * (hands.height - minis.height)
    stock, each, rows = (large, 11, 3) if spare > 3 * large.height - stage.px(18) else (minis, 16, 2)
    gap = (spare + 2 * minis.height - rows * stock.height) // (rows + 4)
    y, room = stage.top + gap, stage.inner - font.width(" went first") * (not upright)
    eleven = game.setup.rules.eleven_cards
    for seat, (player, role) in enumerate(((first, "went first"), (dealer, "dealt"))):
        name = game.setup.name(player)
        if upright:
            y = Text(stage, name + " " + role, stage.margin, y).top + font.pitch
        else:
            middle = y + hands.height // 2 - font.pitch + 1
            Text(stage, name + "\n" + role, stage.width - stage.margin, middle, align=RIGHT)
        y = _spread(stage, hands, _as_dealt(game, seat), 10 + eleven, y, room) + gap
    words = "The stock in order" if eleven else "Upcard, then the stock in order"
    y = Text(stage, words, stage.margin, y + 1, PALE).top + font.pitch
    for start in range(20 + eleven, 52, each):
        y = _spread(stage, stock, cards[start : start + each], each, y, stage.inner) + gap
    while True:
        key = yield KEY
        if key in ("b", "menu", "down"):
            return None
        if key == "a":
            if app.director.before_try:  # This one takes its place.
                app.router.rejoin()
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
    # Under each try lie the cards that it began with, in the largest size that there is room for.
    pack, spare = Pack(stage), stage.bottom - stage.top - px(70)
    if spare < 2 * pack.height + px(18):
        pack = Pack(stage, True)
    height = (pack.height + px(2)) * (spare >= 2 * pack.height + px(18))
    gap = (spare - 2 * height) // 6
    width = min(stage.inner, 10 * pack.width * 4 // 3 if height else px(120))
    stage.indent((stage.inner - width) // 2)
    y = Heading(stage, winner, 0, stage.top + gap, stage.width, 0xB01828 if total > 0 else 0x203C80).bottom
    for turn in (0, 1):
        words = f"{name}, {seats[turn ^ player]}\t{signed(tries[turn])}"
        y = Text(stage, words, stage.margin, y + gap, WHITE, stage.inner).bottom
        if height:
            held = _as_dealt(game, int(turn == player))
            y = _spread(stage, pack, held, len(held), y + px(2), stage.inner)
    y = Item(stage, stage.margin, y + gap, stage.inner, 1, GOLD).bottom + px(3)
    y = Text(stage, f"Together\t{signed(total)}", stage.margin, y, GOLD, stage.inner).bottom
    Text(stage, "The luck of the deal cancels out.", stage.width // 2, y + gap, PALE, align=CENTRE)
    yield from app.input.present()
    yield from dismissal()
    app.director.end_replay()
    return app.router.rejoin()
