"""The targets of the table: the stock, the pile and the cards of the hand."""

from __future__ import annotations

from gin.engine.cards import name
from gin.engine.moves import DISCARD, OFFER
from gin.ui.draw.cards import OUTLINE
from gin.ui.touch.carrying import Carried, HeldCard
from gin.ui.touch.target import POINT, Target, box_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.table.table import Table

# Keys that only a finger has.
NOT_NOW = "not now"  # A card before the draw, or the stock after it.
LOOK = "look"  # Through the pile.
OTHER_CARD = "other card"  # While one is lifted.


def card_targets(table: Table, key: str) -> list[Target]:
    """Each is the strip of its card that shows."""
    hand, targets = table.hand, []
    for place, card in enumerate(hand.cards):
        x, y = hand.at(place)
        box = (
            x,
            y - table.stage.px(4) * (place == hand.lifted),
            x + hand.in_sight(place),
            y + hand.pack.height,
        )
        targets.append(Target(name(card), key, box, place))
    return targets


def pile_targets(table: Table, key: str) -> list[Target]:
    margin = table.stage.px(2)
    return [
        Target("stock", key, box_of(table.stock, margin), 0),
        Target("pile", key, box_of(table.pile, margin), 1),
    ]


def offer_turn(table: Table) -> None:
    """Taps go straight to the cards, so the legend's Ⓐ needs no button. Passing has no card, and gets one."""
    view, finger = table.view, table.stage.finger
    assert finger
    discarding = view.phase == DISCARD
    cards, piles = card_targets(table, "a" if discarding else NOT_NOW), pile_targets(table, "a")
    _let_carry(table, cards, discarding)
    for target in piles if discarding else cards:
        target.spot = -1
    if discarding:
        piles[0].key, piles[1].key = NOT_NOW, LOOK
    else:
        for target, fan in zip(piles, (table.stock, table.pile)):
            if fan.cards[0] != OUTLINE:
                target.pick_up = lambda target, grip: Carried(
                    table, table.pile if target.spot else table.stock, 0, target, grip
                )
    extras = [Target("Pass", "a", spot=0)] * (view.phase == OFFER)
    if finger.hint_words:
        extras.append(Target(finger.hint_words, "hint"))
    if table.recent and len(view.pile) > 1:
        far, near = table.recent.rows
        extras.append(Target("Earlier discards", LOOK, (far.left, far.top, near.right, near.bottom)))
    finger.offer(extras + cards + piles, "Ⓐ")


def offer_lifted(table: Table) -> None:
    """The lifted card and the pile both agree to the throw."""
    finger, lifted = table.stage.finger, table.hand.lifted
    assert finger
    cards, pile = card_targets(table, OTHER_CARD), pile_targets(table, "a")[1]
    _let_carry(table, cards, True)
    pile.spot = -1
    for target in cards:
        if target.spot == lifted:
            target.key = "a"
    finger.offer(cards + [pile])


def offer_advice(table: Table, spot: int, playable: bool) -> None:
    """Another card, or the other draw, asks why not. The one at `spot` is played, if it may be."""
    finger = table.stage.finger
    assert finger
    targets = card_targets(table, POINT) if table.view.phase == DISCARD else pile_targets(table, POINT)
    for target in targets:
        if playable and target.spot == spot:
            target.key = "a"
    finger.offer(targets + [Target("Back", "b")] * (not playable), "◀▶")


def offer_arranging(table: Table) -> None:
    finger, cards = table.stage.finger, card_targets(table, "a")
    assert finger
    _let_carry(table, cards, False)
    finger.offer(cards, "Ⓐ◀▶")


def _let_carry(table: Table, cards: list[Target], may_throw: bool) -> None:
    places = {target.name: target.spot for target in cards}
    for target in cards:
        target.pick_up = lambda target, grip: HeldCard(table, places[target.name], target, grip, may_throw)
