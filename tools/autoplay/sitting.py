"""The hardest sitting for a board's heap: every walk in a row, from the largest save."""

import struct

from gin.career.lists import LISTS, keep_rows, place_of
from gin.duplicate.scoring import game_of
from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.moves import TAKE
from gin.engine.rules import DRAWN, Rules
from gin.engine.sheet import Sheet
from gin.play.game import SET, TOUR, Game
from gin.play.setup import Setup
from gin.robot.levels import PERSON, ROBOT_NAMES
from gin.save.layout import RECORD, in_pieces, record_at
from gin.save.profile import CROWDED
from gin.save.reading import read_profile
from gin.score_pad.pad import MOST_HANDS
from handheld.recover import open_journal
from sim.nvm import Nvm

from . import walks
from .player import Player

_ROOM_FOR_A_HAND = 100  # Bytes, which the first hand's moves and its scoring take.
# Those that give up a match or wipe the score pad come last, so that the save stays large for longest.
_ROUTES = sorted(walks.EVERY_SCREEN, key=lambda route: (route is walks.rivals, route is walks.menus))


def longest_moves(number: int, rules: Rules) -> bytes:
    """Nobody draws from the stock, so the hand lasts its hundred turns."""
    hand = Hand(number, rules)
    while not hand.over:
        hand.play(TAKE)
        hand.play(next(card for card in cards_in(hand.view.held) if card != hand.view.taken))
    return bytes(hand.view.moves)


def drawn_hands(count: int) -> bytes:
    """The lines of a score sheet."""
    sheet = Sheet(Rules(), 2)
    for _ in range(count):
        sheet.write(0, DRAWN, 0)
    return bytes(sheet.lines)


def largest_save(size: int = CROWDED - _ROOM_FOR_A_HAND) -> bytes:
    """A flash with a full pad and career, a set, a very long match, and a game against Onyx that fills it."""
    nvm = Nvm("rp2040")
    profile, people = read_profile(open_journal(nvm)), Setup()
    people.levels = [PERSON] * 4
    profile.pad_setup, profile.pad_lines = people.pack(), drawn_hands(MOST_HANDS)
    profile.records = bytearray(record_at(len(ROBOT_NAMES), RECORD))
    for name in LISTS:
        _, _, form, most = place_of(profile.career, name)
        blank = list(struct.unpack(form, bytes(struct.calcsize(form))))
        keep_rows(profile, name, [[1000] if name == "rating" else blank] * most)
    match = _long_game(level=ROBOT_NAMES.index("Rusty"), hands=500)
    match.event = bytes((TOUR, 0))
    profile.shelf[TOUR] = b"".join(in_pieces(match.parts()))
    profile.shelf[SET] = b"".join(in_pieces(game_of(1, 0).parts()))
    profile.game = _long_game(level=3, hands=0)
    profile.save()
    profile.game = _long_game(level=3, hands=(size - profile.journal.length) // 2)
    profile.save()
    return bytes(nvm)


def _long_game(level: int, hands: int) -> Game:
    setup = Setup()
    setup.levels[1] = level
    game = Game(setup, (0, 1), walks.DEAL, Sheet(setup.rules, 2, drawn_hands(hands)))
    game.last_number, game.last_moves = 1, longest_moves(1, setup.rules)
    return game


def sitting(p: Player) -> None:
    """It begins with the save's own game: a hand with hints, its review, and the long score sheet."""
    while p.screen == "play":
        p.press("hint right b")
        p.move(3)
    p.press("up a a b")
    p.go_on()
    p.press("b")
    p.choose("Score sheet")
    p.press("up up b")
    p.choose("Main menu", "More", "Records", "People")
    p.press("a down a")
    for route in _ROUTES:
        _tidy_up(p)
        route(p)


def _tidy_up(p: Player) -> None:
    """Goes to the first screen, and leaves things as a route expects to find them on a new board."""
    while p.screen != "title":
        if p.screen == "pause":
            p.choose("Leave" if p.app.director.replay else "Main menu")
        else:
            p.press("b")
    if p.profile.unfinished:
        p.choose("Continue")
        p.press("b")
        p.choose("Resign", "Resign")
    p.choose("More", "Settings")
    for setting, value in (("Animation", "Normal"), ("Table", "Green"), ("Large", "Off"), ("Coach's", "Off")):
        p.set(setting, value)
    p.back_to("title")
    p.choose("Set up")
    p.set("Players", 2)
    p.set("Player 2", "Cog, Casual")
    p.choose("House rules", "Reset all")
    p.press("down a b" if "Drop" in p.text() else "b")
    p.set("Rules", "Standard")
    p.back_to("title")
    p.go_to("Play")
