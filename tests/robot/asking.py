"""Asks a robot that has never met the other player."""

from gin.engine.cards import card_named
from gin.engine.moves import PASS, STOCK, TAKE
from gin.engine.rules import Rules
from gin.engine.view import View
from gin.robot.choose import decide, weigh
from gin.robot.levels import EXPERT
from gin.robot.style import STYLE_SIZE
from tools.thinking import finish

STRANGER = bytes(STYLE_SIZE)


def view_after(hand, upcard, moves=""):
    """The non-dealer's view. A card in `moves` is a discard, or after "+" its own draw from the stock."""
    view = View(Rules(), 0, map(card_named, hand.split()), card_named(upcard))
    words = {"pass": PASS, "stock": STOCK, "take": TAKE}
    for word in moves.split():
        if word[0] == "+":
            view.see(STOCK, card_named(word[1:]))
        else:
            view.see(words[word] if word in words else card_named(word))
    return view


def move_in(view, level=EXPERT):
    return finish(decide(view, level, STRANGER))


def choices_in(view, also=-1):
    return finish(weigh(view, STRANGER, also))
