"""A game as parts of the save, and back again. Reading raises an error at anything that no game writes."""

from __future__ import annotations

import struct

from gin.engine.hand import Hand
from gin.engine.shuffle import DEALS
from gin.options.house_rules import house_rules
from gin.play.game import AFTER_A_SCORE, DEALS_IN_A_SET, FREE, LINKED, SET, TOUR, Event, Game
from gin.play.setup import LETTERS, Setup
from gin.robot.levels import FRIEND, PERSON, ROBOT_NAMES
from gin.robot.rivals import CLUBS
from gin.robot.style import STYLE_SIZE
from gin.save.folding import sheet_of
from gin.save.layout import check, in_pieces, split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.layout import Parts

_DEAL = "<2BI"  # The non-dealer, the dealer and the deal number.
_LAST_HAND = "<2BI2HB"  # The same, the scores before it, and whether it was reviewed. Its moves follow.
# The kind, and the set's number. A match has the kind, its club, and its season unless that is the first.
# A linked game has the kind, and whether it has hints. A free game has nothing.
_SET = "<BH"
_SCORED = "<2h"  # One of these follows for each deal of the set: the player's points, and par.


def parts_of(game: Game) -> dict[str, bytes | bytearray]:
    match = game.match
    last = game.last_seats + (game.last_number,) + game.last_scores + (game.last_reviewed,)
    return {
        "folded": match.sheet.folded,
        "event": _packed_event(game.event),
        "game_setup": game.setup.pack(),
        "deal": struct.pack(_DEAL, match.seats[0], match.seats[1], match.hand.number),
        # What grows with each hand lies late in the save, so that little is moved and written again.
        "styles": b"".join(game.styles) + bytes((game.helped,)) + game.kept_hands,
        "lines": match.sheet.lines,
        "last_hand": game.last_moves and struct.pack(_LAST_HAND, *last) + game.last_moves,
        "orders": bytes((len(game.orders[0]),)) + game.orders[0] + game.orders[1],
        "moves": bytes(match.hand.view.moves),
    }


def packed_game(game: Game) -> bytes:
    """A save that holds only this game, as the shelf keeps it."""
    return b"".join(in_pieces(parts_of(game)))


def unpacked_game(saved: bytes) -> Game:
    parts = split(saved)
    game = game_as_dealt(parts)
    play_saved_moves(game, parts)
    recall_last_hand(game, parts)
    return game


def event_in(saved: bytes) -> Event:
    """Of a packed game, without the wait for its hands to be played through."""
    return _unpacked_event(split(saved)["event"])


def setup_in(saved: bytes) -> Setup:
    """Likewise."""
    return Setup(split(saved)["game_setup"])


def game_as_dealt(parts: Parts) -> Game:
    event = _unpacked_event(parts.get("event", b""))
    setup = checked_setup(parts["game_setup"], FRIEND if event.kind == LINKED else PERSON)
    first, dealer, number = struct.unpack(_DEAL, parts["deal"])
    _check_deal(setup, first, dealer, number)
    game = Game(setup, (first, dealer), number, sheet_of(setup, parts.get("folded", b""), parts["lines"]))
    rest = parts["styles"]
    for style in game.styles:
        check(len(rest) >= STYLE_SIZE)
        style[:], rest = rest[:STYLE_SIZE], rest[STYLE_SIZE:]
    # Kept hands are checked when they are played through, as that would make every start slower.
    game.helped, game.kept_hands = min(sum(rest[:1]), AFTER_A_SCORE), rest[1:]
    orders = parts.get("orders")
    if orders:  # Only the cards that are held count, so any bytes are harmless.
        game.orders = [orders[1 : 1 + orders[0]], orders[1 + orders[0] :]]
    game.event = event
    if event.kind == LINKED:
        check(setup.players == 2 and sorted(setup.levels[:2]) == [FRIEND, PERSON])
    else:
        check(event.kind == FREE or (setup.players == 2 and setup.people() == [0]))
    return game


def play_saved_moves(game: Game, parts: Parts) -> None:
    """The hand stays as it was before the first move that cannot be."""
    for move in parts["moves"]:
        game.match.hand.play(move)


def recall_last_hand(game: Game, parts: Parts) -> None:
    saved = parts["last_hand"]
    if saved:
        first, dealer, number, first_score, dealer_score, reviewed = struct.unpack_from(_LAST_HAND, saved)
        _check_deal(game.setup, first, dealer, number)
        scores, moves = (first_score, dealer_score), saved[struct.calcsize(_LAST_HAND) :]
        check(Hand(number, game.setup.rules, scores, moves).over)
        game.last_seats, game.last_number, game.last_scores = (first, dealer), number, scores
        game.last_moves, game.last_reviewed = moves, reviewed


def _unpacked_event(saved: bytes) -> Event:
    if not saved:
        return Event()
    if saved[0] == LINKED:
        check(saved[1:] in (b"\0", b"\1"))
        event = Event(LINKED)
        event.hints = bool(saved[1])
        return event
    if saved[0] == TOUR:
        kind, club = saved[:2]
        check(club < CLUBS and saved[2:] in (b"", b"\2"))
        event = Event(kind, club)
        event.seasoned = len(saved) > 2
        return event
    kind, number = struct.unpack_from(_SET, saved)
    event = Event(kind, 0, number)
    for at in range(struct.calcsize(_SET), len(saved), struct.calcsize(_SCORED)):
        event.scored.append(struct.unpack_from(_SCORED, saved, at))
    check(kind == SET and len(event.scored) <= DEALS_IN_A_SET)
    return event


def checked_setup(saved: bytes, lowest_level: int = PERSON) -> Setup:
    setup = Setup(saved)
    check(2 <= setup.players <= 4 and setup.playable)
    check(lowest_level <= min(setup.levels) and max(setup.levels) < len(ROBOT_NAMES))
    check(all(letter in LETTERS for letter in "".join(setup.initials)))
    check(all(row.allows(getattr(setup.rules, row.attribute)) for row in house_rules()))
    return setup


def _packed_event(event: Event) -> bytes:
    if event.kind == LINKED:
        return bytes((LINKED, event.hints))
    if event.kind != SET:
        return bytes((TOUR, event.club, 2))[: 2 + event.seasoned] if event.kind == TOUR else b""
    packed = struct.pack(_SET, SET, event.set_number)
    for points, par in event.scored:
        packed += struct.pack(_SCORED, points, par)
    return packed


def _check_deal(setup: Setup, first: int, dealer: int, number: int) -> None:
    check(first != dealer and max(first, dealer) < setup.players and number < DEALS)
