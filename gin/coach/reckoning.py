"""What follows from an entered position: whether it can be, what must be assumed, and the view of it."""

from __future__ import annotations

from gin.coach.facts import outs, unseen
from gin.coach.words import say
from gin.engine.cards import held_of
from gin.engine.moves import DISCARD, DRAW, OFFER, PASS, STOCK
from gin.engine.view import DEAD_STOCK, View
from gin.robot.deduce import UNNAMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.coach.position import Position
    from gin.engine.rules import Rules


def fullest_stock(position: Position, rules: Rules) -> int:
    """Its cards, if the pile has no others than those given, and a top one where it needs that."""
    held, pile = max(len(position.held), 10), len(position.buried) + len(position.top)
    if held == 10:
        lacking = not position.top
    else:
        lacking = not (pile or position.taken >= 0 or rules.eleven_cards)
    return 42 - held - pile - lacking


def stock_of(position: Position, rules: Rules) -> int:
    return position.stock or fullest_stock(position, rules)


def objection(position: Position, rules: Rules) -> str:
    """Why there is no move to advise on, or "" if there is one."""
    held, stock, fullest = len(position.held), stock_of(position, rules), fullest_stock(position, rules)
    if not 10 <= held <= 11:
        return say("position", "count", held)
    if fullest < DEAD_STOCK:
        return say("position", "long_pile")
    if stock > fullest:
        return say("position", "long_stock", fullest, stock)
    if stock < DEAD_STOCK + (held == 10 and not (rules.fiftieth_card and position.top)):
        return say("position", "spent", stock)
    if 0 < rules.target <= max(position.scores):
        return say("position", "won", max(position.scores), rules.target)
    return ""


def assumptions(position: Position, rules: Rules) -> list[tuple[str, int]]:
    """For each, a key of text/position.txt and its figure. The key with a "_why" has a whole sentence."""
    fullest = fullest_stock(position, rules)
    forgotten = fullest - stock_of(position, rules)
    found = (
        (not position.stock, "stock", fullest),
        (forgotten, "forgotten", forgotten),
        (not any(position.scores), "score", 0),
        (not (position.picks or position.thrown), "picks", 0),
        (len(position.held) > 10 and position.drawn < 0, "drew", 0),
        (rules.reads_upcard and position.first_upcard < 0, "upcard", rules.limit(-1)),
    )
    return [(key, figure) for assumed, key, figure in found if assumed]


def view_of(position: Position, rules: Rules) -> View:
    """Of a position that has no `objection`. The player has seat 0."""
    view = View(rules, 0, position.held, position.first_upcard, position.scores)
    view.entered, view.stock, view.drawn, view.taken = (
        True,
        stock_of(position, rules),
        position.drawn,
        position.taken,
    )
    drawing, thrown = len(position.held) == 10, position.out_of_their_hands(position.thrown)
    view.phase = DISCARD if not drawing else OFFER if view.stock == DEAD_STOCK else DRAW
    view.pile, view.their_picks = bytearray(position.buried + position.top), held_of(position.picks)
    if position.taken < 0 and view.stock < 30 + drawing:  # The top card is no first upcard, so it is theirs.
        thrown = [card for card in thrown if card not in position.top] + position.top
    view.their_discards = held_of(thrown)
    view.their_refusals = held_of(position.out_of_their_hands(position.refused))

    # Each turn takes a card from the stock, or else a pick-up, of which the player has had as many.
    turns = 31 - view.stock - (not drawing and position.taken < 0) + 2 * len(position.picks)
    their_turns = max((turns + 1) // 2, len(thrown), len(position.picks), drawing)
    view.turns, view.moves = 2 * their_turns, _rounds(position, thrown, their_turns)
    return view


def why_without_upcard(view: View) -> str:
    melding = outs(view.held, unseen(view))
    return say("position", "blind" if melding else "blind_idle", melding)


def _rounds(position: Position, thrown: list[int], count: int) -> bytearray:
    """Moves from which the robot reads how long the hand has run, and their throws and pick-ups."""
    picks = position.picks
    after = min(position.since_pick, count - len(picks))
    given = [PASS] * (count - len(picks) - after) + picks + [PASS] * after
    moves = bytearray()
    for mine, theirs in zip(given, [UNNAMED] * (count - len(thrown)) + thrown):
        moves += bytes((STOCK, mine, STOCK, theirs))
    return moves
