"""Shows each move as cards that travel across the table."""

from __future__ import annotations

from gin.engine.melds import deadwood
from gin.engine.moves import BIG_GIN, KNOCK, PASS, STOCK, TAKE
from gin.ui.draw.cards import BACK, NOTHING
from gin.ui.draw.motion import SLIDING, THROWN, close_up, fly
from gin.ui.draw.portrait import PLEASED, WORRIED
from gin.ui.table.chatter import KNOCKING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App
    from gin.ui.shell.input import Task
    from gin.ui.table.table import Table

# Pairs of a MIDI note (0 is a rest) and hundredths of a second.
REFUSED = b"\x34\x06\x2f\x0a"
_KNOCKED = b"\x32\x05\x00\x07\x32\x05"


def show_move(app: App, table: Table, move: int, mine: bool) -> Task[None]:
    """The view has already seen the move; the table still shows what was before it."""
    keys, view, hand, pile = app.input, table.view, table.hand, table.pile.at(0)
    far = table.rival.cards.at(5)[0], app.stage.top
    table.pointer.hide()
    if move in (STOCK, TAKE):
        app.sound(SLIDING)
        card, start = (view.taken, pile) if move == TAKE else (BACK, table.stock.at(0))
        if app.stage.finger and mine:
            start = app.stage.finger.let_go or start
        if mine:
            order, melds = table.sorted_hand()
            yield from close_up(
                keys, hand, [NOTHING if held == view.drawn else held for held in order], melds
            )
            far = hand.at(order.index(view.drawn))
        table.show_piles()
        yield from fly(keys, hand, card, start, far, lands_as=view.drawn if mine and move == STOCK else -1)
    elif move != PASS:
        app.sound(_KNOCKED if move >= KNOCK else THROWN)
        if move != BIG_GIN:
            card = move % KNOCK
            if mine:
                far = hand.at(table.order.index(card))
                if app.stage.finger:
                    far = app.stage.finger.let_go or far
                table.message.write("")
                hand.mark(())
                hand.spread([NOTHING if held == card else held for held in hand.cards], hand.xs)
            face_down = move >= KNOCK
            turned = -1 if mine != face_down else BACK if mine else card
            yield from fly(keys, hand, card if mine else BACK, far, pile, lands_as=turned)
        if move >= KNOCK:
            if move != BIG_GIN:
                table.pile.show((BACK,))
            # Whether the other player has gin shows only at the showdown.
            table.tell(
                table.rival.name + " goes out!" if not mine else "Knock!" if deadwood(*view.held) else "Gin!"
            )
            table.rival.react(WORRIED if mine else PLEASED, -1 if mine else KNOCKING, view.turns)
            yield from keys.beat(330)
            return
        table.show_piles()
        if mine:
            order, melds = table.sorted_hand()
            yield from close_up(keys, hand, order, melds)
    table.show()
    if not mine and view.turn != view.seat:
        yield from keys.beat()
