"""The pause menu, and giving up a game."""

from __future__ import annotations

from gin.engine.moves import OVER
from gin.play.game import SET
from gin.ui.seating import give_up
from gin.ui.widgets.backdrop import begin_page
from gin.ui.widgets.menu import CHOOSE, Menu, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View
    from gin.play.setup import Setup
    from gin.ui.app import App, Screen


def pause(app: App, view: View | None = None, showdown_under: bool = False) -> Screen:
    """`view` is the one on the table, if the table is what was paused."""
    director, router = app.director, app.router
    game = director.game
    app.handheld.journal.catch_up()
    begin_page(app.stage, "Paused", "Ⓐ Choose\t▶ Memory\tⒷ Back" if view else CHOOSE)
    items = [("Go on", "play", "")]  # Its words, its icon and its route.
    if view:
        own = game.match.seats[view.seat] in game.setup.people()
        if own and view.turn == view.seat and view.phase != OVER:
            button = app.handheld.labels.get("hint")
            items.append((f"Hint ({button})" if button else "Hint", "hint", ""))
        items += [("Card memory", "memory", "memory.memory"), ("Discard pile", "pile", "pile.pile")]
        if own:
            items.append(("Arrange my cards", "arrange", "arrange.arrange"))
    if not director.replay:
        items.append(("Score sheet", "sheet", "score.sheet"))
        if game.last_moves and not showdown_under:
            items.append(("Last hand", "hand", "result.result"))
    items += [
        ("Rules in force", "rules", "rules.rules"),
        ("Glossary", "glossary", "glossary.glossary"),
        ("Settings", "settings", "settings.settings"),
        ("Leave this replay" if director.replay else "Main menu", "home", ""),
    ]
    if not (director.replay or game.over):
        items.append(("Resign", "resign", "pause.resign"))
    menu = Menu(
        app.stage, router.here, [item[0] for item in items], icons=" ".join(item[1] for item in items)
    )
    key = ""
    while key not in ("a", "b"):
        key = yield from menu.choose()
        if key == "right" and view:
            return router.replace("memory.memory", view)  # B then leads straight back to the table.
    _, icon, route = items[router.here.spot if key == "a" else 0]
    if icon == "home":
        replaying = director.replay
        director.leave_table()
        return router.rejoin() if replaying else router.home("home.title")
    if icon == "arrange":
        return router.replace(route)
    if route:
        return router.open(route, view) if icon in ("memory", "pile") else router.open(route)
    app.input.pending = "hint" if icon == "hint" else ""
    return None


def resign(app: App, new_game: Setup | None = None) -> Screen:
    question = "Give up the game in play? It counts as a loss."
    if app.director.game.kind == SET:
        question = "Give up this set? It then counts for nothing."
    agreed = yield from ask(app.stage, "New game" if new_game else "Resign", question, "Keep it", "Resign")
    return agreed and give_up(app, new_game)
