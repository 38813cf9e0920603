"""Card memory: where every card is, as far as the player can know."""

from __future__ import annotations

from gin.coach.card_memory import deck_map, describe
from gin.coach.words import say
from gin.engine.cards import cards_in
from gin.ui.widgets.deck_map import DeckMap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View
    from gin.ui.app import App, Screen


def memory(app: App, view: View) -> Screen:
    if not view.rules.open_pile:
        return app.router.replace(app.routes.NOTICE, "Card memory", say("memory", "closed"))
    stage, here = app.stage, app.router.here
    stage.begin("Card memory", "◀▶▲▼ Look\tⒷ Back")
    # Each state has the look of the same number. The hand's three share the key's first row.
    states, key = deck_map(view), list(enumerate(say("memory", "names").split(",")))
    if here.spot < 0:
        here.spot = cards_in(view.held)[0]
    deck = DeckMap(stage, states, (key[:3], key[3:]), False)
    yield from deck.choose(here, lambda card: describe(view, card, states[card]))
    return None
