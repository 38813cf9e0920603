"""Marking real cards on the map of the deck."""

from __future__ import annotations

from gin.coach.position import HELD, MOST_CARDS, TOP, Position, keep_position
from gin.coach.words import say
from gin.ui.table.moves import REFUSED
from gin.ui.widgets.deck_map import CROSSED, DARK, FAR, STARRED, TICKED, DeckMap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen
    from gin.ui.draw.stage import Stage

_LOOKS = (TICKED, STARRED, CROSSED, FAR, DARK)  # For each place of gin.coach.position, and last for none.


def ask_cards(app: App, place: int) -> Screen:
    stage, here, profile = app.stage, app.router.here, app.director.profile
    position = Position(profile.position)
    cards, name = position.places[place], say("position", "rows").split(",")[place]
    deck = map_of(stage, position, "Ⓐ Mark or unmark\tⒷ Done")

    def full() -> bool:
        return place != TOP and len(cards) == MOST_CARDS[place]

    def describe(card: int) -> str:
        key = "full" if full() else "enough" if place == HELD and len(cards) == 10 else f"mark{place}"
        return whereabouts(position, card) + "\n" + say("position", key, MOST_CARDS[place])

    while True:
        stage.title.write(name if place == TOP else f"{name}: {len(cards)}")
        key = yield from deck.choose(here, describe)
        if key == "b":
            return None
        if key == "a" and (here.spot in cards or not (full() or position.place_of(here.spot) >= 0)):
            position.enter(here.spot, place)
            keep_position(profile, position)
            if place == TOP and cards:
                return None
            deck.show(_looks(position))
        elif key == "a":
            app.sound(REFUSED)


def map_of(stage: Stage, position: Position, legend: str) -> DeckMap:
    stage.begin("", legend)
    return DeckMap(stage, _looks(position), [list(zip(_LOOKS, say("position", "key").split(",")))])


def whereabouts(position: Position, card: int) -> str:
    return say("position", f"is{position.place_of(card) + 1}", [card])


def _looks(position: Position) -> bytearray:
    return bytearray([_LOOKS[position.place_of(card)] for card in range(52)])
