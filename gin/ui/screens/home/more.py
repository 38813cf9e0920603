"""What does not fit on the first screen."""

from __future__ import annotations

from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.shell.router import Route


def more(app: App) -> Screen:
    begin_page(app.stage, "More", CHOOSE)
    items: list[tuple[str, str, Route[[]]]] = [
        ("Settings", "settings", app.routes.SETTINGS),
        ("Statistics", "statistics", app.routes.STATISTICS),
        ("Score pad for real cards", "pad", app.routes.PAD),
        ("Play a deal number", "deal", app.routes.DEAL_NUMBER),
        ("Glossary", "glossary", app.routes.GLOSSARY),
        ("Duplicate gin", "duplicate", app.routes.SETS),
        ("Records and trophies", "trophy", app.routes.RECORDS),
    ]
    game = app.director.profile.game
    if game and game.over:
        items.append(("Last game's score sheet", "sheet", app.routes.SCORE_SHEET))
        if game.last_moves:
            items.append(("Last hand", "hand", app.routes.RESULT))
    rows, icons, routes = zip(*items)
    row = yield from Menu(app.stage, app.router.here, list(rows), icons=" ".join(icons)).pick()
    return row >= 0 and app.router.open(routes[row])
