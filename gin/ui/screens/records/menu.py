"""The records: their menu, the latest games, and the games against each rival."""

from __future__ import annotations

from gin.career.latest_games import latest_games
from gin.career.statistics import Record
from gin.career.tour import opponents
from gin.robot.levels import ROBOT_NAMES
from gin.ui.draw.icons import (
    PEOPLE_ICON,
    RATING_ICON,
    RESIGN_ICON,
    SHEET_ICON,
    STATISTICS_ICON,
    TOUR_ICON,
    TROPHY_ICON,
)
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu
from gin.ui.widgets.pages import show_pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.shell.router import PlainRoute


def records(app: App) -> Screen:
    begin_page(app.stage, "Records", CHOOSE)
    items: tuple[tuple[str, int, PlainRoute], ...] = (
        ("Rating", RATING_ICON, app.routes.RATING),
        ("You against the robots", STATISTICS_ICON, app.routes.HEAD_TO_HEAD),
        ("Last ten games", SHEET_ICON, app.routes.LATEST_GAMES),
        ("Rivals", TOUR_ICON, app.routes.RIVALS),
        ("People", PEOPLE_ICON, app.routes.PEOPLE),
        ("Trophies", TROPHY_ICON, app.routes.TROPHIES),
        ("Start afresh", RESIGN_ICON, app.routes.CLEAR_PROGRESS),
    )
    rows, icons, routes = zip(*items)
    row = yield from Menu(app.stage, app.router.here, list(rows), icons=icons).pick()
    return row >= 0 and app.router.open(routes[row])


def games(app: App) -> Screen:
    lines = [
        ("★ Beat " if game.won else "Resigned to " if game.resigned else "Lost to ")
        + game.rival
        + (", helped" if game.won and game.helped else "")
        + f"\t{game.own_score}-{game.their_score}"
        for game in latest_games(app.director.profile)
    ]
    yield from show_pages(app.stage, "Last ten games", lines or ["Finish a game against a robot to see it."])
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
