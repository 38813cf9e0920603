"""What does not fit on the first screen."""

from __future__ import annotations

from gin.ui.draw.icons import (
    CHECK_ICON,
    DEAL_ICON,
    DUPLICATE_ICON,
    GLOSSARY_ICON,
    HAND_ICON,
    HINT_ICON,
    PAD_ICON,
    PEOPLE_ICON,
    SETTINGS_ICON,
    SHEET_ICON,
    STATISTICS_ICON,
    TROPHY_ICON,
)
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.shell.router import PlainRoute


def more(app: App) -> Screen:
    begin_page(app.stage, "More", CHOOSE)
    items: list[tuple[str, int, PlainRoute]] = [
        ("Settings", SETTINGS_ICON, app.routes.SETTINGS),
        ("Statistics", STATISTICS_ICON, app.routes.STATISTICS),
        ("Score pad for real cards", PAD_ICON, app.routes.PAD),
        ("Play a deal number", DEAL_ICON, app.routes.DEAL_NUMBER),
        ("Glossary", GLOSSARY_ICON, app.routes.GLOSSARY),
        ("Duplicate gin", DUPLICATE_ICON, app.routes.SETS),
        ("Records and trophies", TROPHY_ICON, app.routes.RECORDS),
        ("Ask the coach", HINT_ICON, app.routes.ASK_COACH),
        ("Play a friend", PEOPLE_ICON, app.routes.FRIEND),
    ]
    game = app.director.profile.game
    if game and game.over:
        items.append(("Last game's score sheet", SHEET_ICON, app.routes.SCORE_SHEET))
        if game.last_moves:
            items.append(("Last hand", HAND_ICON, app.routes.RESULT))
    if app.handheld.board:
        items.append(("Check this handheld", CHECK_ICON, app.routes.CHECK))
    rows, icons, routes = zip(*items)
    row = yield from Menu(app.stage, app.router.here, list(rows), icons=icons).pick()
    return row >= 0 and app.router.open(routes[row])
