"""Scoring a hand on the pad from its cards: marking both hands, and their showdown."""

from __future__ import annotations

from gin.engine.moves import IllegalMoveError
from gin.engine.outcome import Outcome
from gin.robot.levels import PERSON
from gin.score_pad.by_cards import (
    DEFENDER,
    NEITHER,
    as_played,
    cards_due,
    hand_due,
    holder_of,
    mark,
    take_counts,
)
from gin.score_pad.pad import AGAINST, WENT_OUT, Pad
from gin.score_pad.writing import keep_evening, rewrite
from gin.ui.shell.input import dismissal
from gin.ui.table.showdown import Showdown
from gin.ui.widgets.deck_map import DARK, FAR, TICKED, DeckMap
from gin.words import capital, spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen

_LOOKS = (TICKED, FAR, DARK)  # The knocker's, the defender's, and neither's.


def pad_cards(app: App, half_entered: bytes) -> Screen:
    """The knocker's cards are marked first, and then the defender's."""
    stage, profile = app.stage, app.director.profile
    pad, names = _pad_and_names(app, half_entered)

    def looks() -> bytearray:
        return bytearray([_LOOKS[holder_of(pad, card)] for card in range(52)])

    def describe(card: int) -> str:
        if objection:
            return objection
        holder = holder_of(pad, card)
        whose = "is not marked" if holder == NEITHER else f"is {names[holder]}'s"
        advice = "Include any that were laid off." if due == DEFENDER else "Leave out the discard."
        return f"{spelled(card)} {whose}.\n{advice}"

    stage.begin("", "Ⓐ Mark or unmark\tⒷ Back")
    deck = DeckMap(stage, looks(), [list(zip(_LOOKS, names))])
    while True:
        due, objection = hand_due(pad), ""
        if due != NEITHER:
            stage.title.write(f"{names[due]}: {len(pad.evening.marked[due])} of {cards_due(pad, due)} cards")
        else:
            try:
                Outcome(as_played(pad))
                return app.router.replace(app.routes.PAD_SHOWDOWN, half_entered)
            except IllegalMoveError as reason:
                stage.title.write("That is no knock")
                objection = capital(str(reason)) + "."
        key = yield from deck.choose(app.router.here, describe)
        if key == "b":
            return None
        if key == "a":
            mark(pad, app.router.here.spot)
            keep_evening(profile, pad.evening)
            deck.show(looks())


def pad_showdown(app: App, half_entered: bytes) -> Screen:
    profile, router = app.director.profile, app.router
    pad, names = _pad_and_names(app, half_entered)
    hand = as_played(pad)
    outcome = Outcome(hand)
    yield from Showdown(app, hand, outcome, names, [PERSON, PERSON]).play()
    app.stage.legend.write("Ⓐ Write it\tⒷ Back")
    yield from app.input.present()
    if (yield from dismissal()) != "a":
        last = pad.evening.marked[DEFENDER].pop()  # Or the map would lead straight back here.
        keep_evening(profile, pad.evening)
        router.replace(app.routes.PAD_CARDS, half_entered)
        router.here.spot = last
        return True
    take_counts(pad, outcome)
    rewrite(profile, pad.evening, pad.game, pad.lines_with_it())
    router.back()
    return None


def _pad_and_names(app: App, half_entered: bytes) -> tuple[Pad, list[str]]:
    pad = Pad(app.director.profile)
    pad.go_on_with(half_entered)
    return pad, [pad.setup.side_names()[pad.answers[who]] for who in (WENT_OUT, AGAINST)]
