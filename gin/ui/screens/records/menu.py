"""The records: their menu, the latest games, and the games against each rival."""

from __future__ import annotations

from gin.career.latest_games import latest_games
from gin.career.statistics import Record
from gin.career.tour import opponents
from gin.robot.levels import ROBOT_NAMES
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu
from gin.ui.widgets.pages import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.shell.router import Route


def records(app: App) -> Screen:
    begin_page(app.stage, "Records", CHOOSE)
    items: tuple[tuple[str, Route[[]]], ...] = (
        ("Rating", app.routes.RATING),
        ("You against the robots", app.routes.HEAD_TO_HEAD),
        ("Last ten games", app.routes.LATEST_GAMES),
        ("Rivals", app.routes.RIVALS),
        ("People", app.routes.PEOPLE),
        ("Trophies", app.routes.TROPHIES),
        ("Start afresh", app.routes.CLEAR_PROGRESS),
    )
    icons = "rating statistics sheet tour people trophy resign"
    row = yield from Menu(app.stage, app.router.here, [words for words, _ in items], icons=icons).pick()
    return row >= 0 and app.router.open(items[row][1])


def games(app: App) -> Screen:
    lines = [
        ("★ Beat " if game.won else "Resigned to " if game.resigned else "Lost to ")
        + game.rival
        + (", helped" if game.won and game.helped else "")
        + f"\t{game.own_score}-{game.their_score}"
        for game in latest_games(app.director.profile)
    ]
    yield from read(app.stage, "Last ten games", lines or ["Finish a game against a robot to see it."])
    return None


def rivals(app: App) -> Screen:
    profile, rows = app.director.profile, []
    levels = opponents(profile)
    for level in levels:
        record = Record(profile.records, level)
        rows.append(f"{ROBOT_NAMES[level]}\twon {record.games_won}, lost {record.games_lost}")
    begin_page(app.stage, "Rivals", CHOOSE)
    row = yield from Menu(app.stage, app.router.here, rows).pick()
    return row >= 0 and app.router.open(app.routes.STATISTICS, levels[row])
