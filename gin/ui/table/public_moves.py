"""What a seat's public moves tell: who threw each card in the pile, and the other player's last turn."""

from __future__ import annotations

from gin.engine.moves import DISCARD, KNOCK, OFFER, PASS, STOCK, TAKE
from gin.words import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.engine.view import View


def throwers(view: View) -> list[int]:
    """For each card in the pile, the seat that threw it, or -1 for the first upcard."""
    seats, seat = [-1] * (view.upcard >= 0), 0
    for move in view.moves:
        if move == TAKE:
            seats.pop()
        elif move < PASS:
            seats.append(seat)
        if move != TAKE and move != STOCK:
            seat ^= 1
    return seats


def last_move(view: View, name: str) -> str:
    """The other player's, in words."""
    if view.entered:
        return ""
    if view.phase == DISCARD and not view.moves:
        return "You have eleven: throw one" if view.turn == view.seat else name + " throws first"
    moves = view.moves[: len(view.moves) - (view.phase == DISCARD)]
    if view.turn != view.seat:
        if view.phase != DISCARD:
            return ""
        return f"{name} took {spelled(view.taken)}" if view.taken >= 0 else name + " drew a card"
    if view.last_chance:
        return f"Last card! Go out with {spelled(view.pile[-1])}?" if view.phase == OFFER else "Now go out"
    if view.phase == OFFER:
        upcard = spelled(view.upcard)
        return f"{name} passed. Take {upcard} or pass?" if moves else f"Take the {upcard} or pass?"
    if not moves or moves[-1] >= KNOCK:
        return "" if view.phase == DISCARD else "Both passed: draw from the stock"
    drew = " drew," * (len(moves) > 1)
    if drew and moves[-2] == TAKE:
        drew = f" took {spelled(moves[-3] if len(moves) > 2 and moves[-3] != PASS else view.upcard)},"
    return f"{name}{drew} threw {spelled(moves[-1])}"
