"""What does not fit on the first screen."""

from __future__ import annotations

from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def more(app: App) -> Screen:
    begin_page(app.stage, "More", CHOOSE)
    items = [
        ("Settings", "settings", "settings.settings"),
        ("Statistics", "statistics", "statistics.statistics"),
        ("Score pad for real cards", "pad", "pad.pad"),
        ("Play a deal number", "deal", "numbered.numbered"),
        ("Glossary", "glossary", "glossary.glossary"),
        ("Duplicate gin", "duplicate", "sets.sets"),
        ("Records and trophies", "trophy", "records.records"),
    ]
    game = app.director.profile.game
    if game and game.over:
        items.append(("Last game's score sheet", "sheet", "score.sheet"))
        if game.last_moves:
            items.append(("Last hand", "hand", "result.result"))
    rows, icons = [item[0] for item in items], " ".join(item[1] for item in items)
    row = yield from Menu(app.stage, app.router.here, rows, icons=icons).pick()
    return row >= 0 and app.router.open(items[row][2])
