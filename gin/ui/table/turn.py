"""Turns a person's presses at the table into a legal move."""

from __future__ import annotations

from gin.engine.melds import after_discard
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, OFFER, PASS, STOCK, TAKE
from gin.ui.shell.input import KEY, way_of
from gin.ui.table.moves import REFUSED
from gin.ui.table.sorting import SORTS
from gin.ui.touch.table import LOOK, NOT_NOW, OTHER_CARD, offer_lifted, offer_turn
from gin.ui.touch.target import POINT
from gin.words import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App
    from gin.ui.shell.input import Task
    from gin.ui.table.table import Table

# What `choose` returns when the person wants something other than a move.
MENU = -1
HINT = -2
PILE = -3
ELSEWHERE = -4  # The router has moved on.


def choose(app: App, table: Table, way_out: str = "Menu") -> Task[int]:
    """The cursor is the visit's spot, so it outlasts a look at the menu."""
    view, here = table.view, app.router.here
    discarding = view.phase == DISCARD
    if here.spot < 0:
        here.spot = table.order.index(_first_choice(table)) if discarding else 0
    knocks = view.knocks()
    may_go_out = bool(knocks) or not view.refusal(BIG_GIN)
    rest = "\t▼ Sort\t" + ("▲ Knock" if may_go_out else "▲ Pile") + "\tⒷ " + way_out
    key = ""
    while True:
        spot = here.spot
        table.point(spot)
        verb = "Throw" if discarding else "Take" if spot else "Pass" if view.phase == OFFER else "Draw"
        app.stage.legend.write("Ⓐ " + verb + rest)
        if app.stage.finger:
            offer_turn(table)
        if not key:
            yield from app.input.present()
        key = yield KEY
        spot = here.spot
        card = table.order[spot]
        if app.stage.finger and key in (POINT, NOT_NOW, LOOK):
            if key == LOOK:
                return PILE
            table.tell("" if key == POINT else "Throw a card first" if discarding else "Draw a card first")
        elif key in ("left", "right"):
            here.spot = (spot + way_of(key)) % (11 if discarding else 2)
        elif key == "down":
            if not app.input.held:
                yield from _sort(app, table, card)
        elif key != "a" and not (key == "up" and may_go_out):
            return PILE if key == "up" else HINT if key == "hint" else MENU
        elif discarding:
            if key == "up" and knocks and card not in knocks:
                card = _lowest(table, knocks)
                here.spot = table.order.index(card)
                table.point(here.spot)
            move = yield from _confirm(app, table, card, key == "up")
            if move >= 0:
                return move
        else:
            move = TAKE if spot else PASS if view.phase == OFFER else STOCK
            if not view.refusal(move):
                return move
            app.sound(REFUSED)
            if view.last_chance:
                table.tell(f"{spelled(view.pile[-1])} does not let you go out")


def _lowest(table: Table, cards: list[int]) -> int:
    """The card that leaves the least deadwood."""
    return min(cards, key=lambda card: after_discard(table.view.held, card) * 64 + card)


def _first_choice(table: Table) -> int:
    """The card just drawn, unless it has melded or has to be kept."""
    view = table.view
    if view.drawn != view.taken and not table.hand.melded(table.order.index(view.drawn)):
        return view.drawn
    return _lowest(table, [card for card in table.order if card != view.taken])


def _sort(app: App, table: Table, card: int) -> Task[None]:
    """The first press after arranging by hand offers the sort that there was."""
    if table.own_order:
        table.tell("Give up your own order?")
        app.stage.legend.write("Ⓐ Sort\tⒷ Keep it")
        if (yield KEY) != "a":
            table.tell()
            return
        table.own_order = b""
        app.director.arrange(table.view.seat, [])
    else:
        app.settings.sort = (app.settings.sort + 1) % len(SORTS)
        app.director.profile.save()
    table.show()
    table.tell("Sorted by " + SORTS[app.settings.sort])
    if table.view.phase == DISCARD:
        app.router.here.spot = table.order.index(card)
    table.point(app.router.here.spot)
    if app.stage.finger:
        offer_turn(table)
    app.input.pending = yield 900
    table.tell()


def _confirm(app: App, table: Table, card: int, knock: bool) -> Task[int]:
    """Lifts the card and asks. Returns the move, or -1 with nothing changed."""
    view = table.view
    left = after_discard(view.held, card)
    # Up and down go along these, from the best down to a plain discard.
    moves = [move for move in (BIG_GIN, KNOCK + card, card) if not view.refusal(move)]
    if not moves:
        app.sound(REFUSED)
        table.tell(
            f"You just took {spelled(card)}: keep it" if card == view.taken else "That does not go out"
        )
        if app.stage.finger:
            table.point(app.router.here.spot)
            offer_turn(table)
        app.input.pending = yield KEY
        table.tell()
        return -1
    at = 0 if knock or moves[0] == BIG_GIN or not left else len(moves) - 1
    if (app.settings.quick_throw or (app.stage.finger and app.stage.finger.let_go)) and moves[at] == card:
        return card
    if moves[at] == card:
        app.input.expect_second_a()
    if app.stage.finger:
        table.point(app.router.here.spot)  # A tap has had no cursor before it, to show what is left.
        app.stage.finger.let_go = None
    table.hand.lift(app.router.here.spot)
    table.pointer.hide()
    words = [
        "Throw" if move < KNOCK else "Big gin" if move == BIG_GIN else "Knock" if left else "Gin"
        for move in moves
    ]
    while True:
        question = f"Throw {spelled(card)}"
        if moves[at] == BIG_GIN:
            question = "Go out with all 11 cards"
        elif moves[at] != card:
            question += f" and knock with {left}" if left else " and go gin"
        table.tell(question + "?")
        legend = "Ⓐ " + words[at]
        if at:
            legend += "\t▲ " + words[at - 1]
        if at + 1 < len(moves):
            legend += "\t▼ " + words[at + 1]
        app.stage.legend.write(legend + "\tⒷ Back")
        if app.stage.finger:
            offer_lifted(table)
        key = yield KEY
        if key not in ("up", "down"):
            break
        at = min(max(at + way_of(key), 0), len(moves) - 1)
    table.hand.lift(-1)
    if key == "a":
        return moves[at]
    table.tell()
    if app.stage.finger and key == OTHER_CARD:  # It takes this one's place, in a knock too if it can.
        key = "up" if moves[at] != card and table.order[app.router.here.spot] in view.knocks() else "a"
    app.input.pending = "" if key == "b" else key
    return -1
