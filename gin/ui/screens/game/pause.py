"""The pause menu, and giving up a game."""

from __future__ import annotations

from gin.engine.moves import OVER
from gin.play.game import LINKED
from gin.play.starting import resign_game, start_game
from gin.ui.draw.icons import (
    ARRANGE_ICON,
    GLOSSARY_ICON,
    HAND_ICON,
    HINT_ICON,
    HOME_ICON,
    MEMORY_ICON,
    PEOPLE_ICON,
    PILE_ICON,
    PLAY_ICON,
    RESIGN_ICON,
    RULES_ICON,
    SETTINGS_ICON,
    SHEET_ICON,
)
from gin.ui.screens.game.resigning import agreed_to_resign, show_rating
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View
    from gin.play.setup import Setup
    from gin.ui.app import App, Screen
    from gin.ui.shell.router import PlainRoute


def pause(app: App, view: View | None = None, showdown_under: bool = False) -> Screen:
    """`view` is the one on the table, if the table is what was paused."""
    director, router = app.director, app.router
    game = director.game
    app.handheld.journal.catch_up()
    begin_page(app.stage, "Paused", "Ⓐ Choose\t▶ Memory\tⒷ Back" if view else CHOOSE)
    # A row's words, its icon, and the screen that it opens if that takes no arguments.
    items: list[tuple[str, int, PlainRoute | None]] = [("Go on", PLAY_ICON, None)]
    if view:
        own = game.match.seats[view.seat] in game.setup.people()
        if own and view.turn == view.seat and view.phase != OVER and game.event.hints:
            button = app.handheld.labels.get("hint")
            items.append((f"Hint ({button})" if button else "Hint", HINT_ICON, None))
        items += [("Card memory", MEMORY_ICON, None), ("Discard pile", PILE_ICON, None)]
        if own:
            items.append(("Arrange my cards", ARRANGE_ICON, None))
        if game.kind == LINKED:
            items.append(("Say something", PEOPLE_ICON, None))
    if not director.replay:
        items.append(("Score sheet", SHEET_ICON, app.routes.SCORE_SHEET))
        if game.last_moves and not showdown_under:
            items.append(("Last hand", HAND_ICON, app.routes.RESULT))
    items += [
        ("Rules in force", RULES_ICON, app.routes.RULES_IN_FORCE),
        ("Glossary", GLOSSARY_ICON, app.routes.GLOSSARY),
        ("Settings", SETTINGS_ICON, app.routes.SETTINGS),
        ("Leave this replay" if director.replay else "Main menu", HOME_ICON, None),
    ]
    if not (director.replay or game.over):
        items.append(("Resign", RESIGN_ICON, app.routes.RESIGN))
    rows, icons, _ = zip(*items)
    menu = Menu(app.stage, router.here, list(rows), icons=icons)
    key = ""
    while key not in ("a", "b"):
        key = yield from menu.choose()
        if key == "right" and view:
            return router.replace(app.routes.CARD_MEMORY, view)  # B then leads straight back to the table.
    _, icon, route = items[router.here.spot if key == "a" else 0]
    if icon == HOME_ICON:
        replaying = director.replay
        director.end_replay()
        return router.rejoin() if replaying else router.home(app.routes.TITLE)
    if icon in (ARRANGE_ICON, PEOPLE_ICON):
        return router.replace(app.routes.ARRANGE if icon == ARRANGE_ICON else app.routes.REMARKS)
    if view and icon in (MEMORY_ICON, PILE_ICON):
        return router.open(app.routes.PILE if icon == PILE_ICON else app.routes.CARD_MEMORY, view)
    if route:
        return router.open(route)
    app.input.pending = "hint" if icon == HINT_ICON else ""
    return None


def resign(app: App, new_game: Setup | None = None) -> Screen:
    director = app.director
    game = director.game
    if not (yield from agreed_to_resign(app, game, "New game" if new_game else "Resign", "the game in play")):
        return None
    if game.kind == LINKED:
        return app.router.replace(app.routes.CONCEDE)
    if new_game:
        start_game(director, new_game)
    else:
        resign_game(director)
    yield from show_rating(app, game)
    app.apply_settings()  # A club has its own cloth.
    return app.router.home(app.routes.PLAY if new_game else app.routes.TITLE)
