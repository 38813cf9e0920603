"""An evening's games, their totals, and the settling-up."""

from __future__ import annotations

from gin.engine.sheet import NOBODY
from gin.score_pad.evening import MOST_GAMES, evening_of
from gin.score_pad.settling_up import Account
from gin.score_pad.writing import next_game
from gin.ui.draw.colours import GOLD, PALE, WHITE
from gin.ui.draw.items import Item
from gin.ui.draw.text import CENTRE, RIGHT, Text
from gin.ui.shell.input import KEY
from gin.ui.touch.paging import offer_hands
from gin.ui.widgets.backdrop import begin_page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage


def totals(app: App) -> Screen:
    """The spot is how many pages lie after the one that shows."""
    stage, here, profile = app.stage, app.router.here, app.director.profile
    evening = evening_of(profile)
    account, names = Account(evening), evening.setup.side_names()
    debts = [f"{names[payer]} pays {points} to {names[paid]}" for payer, paid, points in account.debts()]
    over = len(account.games) == len(evening.games) and account.games[-1][0] != NOBODY
    more = over and not evening.full and len(evening.games) < MOST_GAMES
    legend = "Ⓐ Next game" if more else "The pad is full" if over else " "

    height, debts = stage.bottom - stage.top - stage.px(13), debts or ["All square"]
    lines = len(account.games) + 3 + len(debts)
    pitch = min(max(height // lines, stage.font.pitch), stage.px(18))
    room, here.spot = height // pitch - 3 - len(debts), max(here.spot, 0)
    end = len(account.games) - here.spot * room
    arrows = "  ▲" * (end > room) + "  ▼" * bool(here.spot)
    begin_page(stage, "The evening" + arrows, legend + "\tⒷ Back")
    y = _row(stage, stage.top + stage.px(3), pitch, "", names, PALE)
    y = _rule(stage, y)
    for game in range(max(end - room, 0), end):
        winner, points = account.games[game]
        cells = ["★" * (side == winner) + str(each) for side, each in enumerate(points)]
        y = _row(stage, y, pitch, f"Game {game + 1}", cells, PALE if winner == NOBODY else WHITE)
    y = _row(stage, _rule(stage, y), pitch, "Won", account.won, GOLD)
    y = _rule(stage, _row(stage, y, pitch, "Total", account.totals, GOLD))
    for debt in debts:
        Text(stage, debt, stage.width // 2, y + (pitch - stage.font.height) // 2, align=CENTRE)
        y += pitch
    while True:
        if stage.finger:
            offer_hands(stage)
        key = yield KEY
        if key == "a" and more:
            next_game(profile, evening)
        if key in ("a", "b", "menu"):
            return None
        if (key == "up" and "▲" in arrows) or (key == "down" and "▼" in arrows):
            here.spot += 1 if key == "up" else -1
            return app.router.stay()


def _row(stage: Stage, y: int, pitch: int, name: str, cells: Sequence[object], colour: int) -> int:
    """Returns where the next begins."""
    middle, left = y + (pitch - stage.font.height) // 2, stage.font.width("Game 30")
    Text(stage, name, stage.margin, middle, colour)
    for column, cell in enumerate(cells):
        right = stage.margin + left + (stage.inner - left) * (column + 1) // len(cells)
        Text(stage, str(cell), right, middle, colour, align=RIGHT)
    return y + pitch


def _rule(stage: Stage, y: int) -> int:
    Item(stage, stage.margin, y + 1, stage.inner, 1, GOLD)
    return y + stage.px(3)
