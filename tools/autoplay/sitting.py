"""The hardest sitting for a board's heap: every walk in a row, from the largest save."""

import struct

from gin.career.lists import FORMS, MOST_ROWS, RATINGS, keep_rows
from gin.career.statistics import size_of_records
from gin.coach.own_puzzles import keep_own_puzzle
from gin.coach.position import Position
from gin.duplicate.scoring import game_of
from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.moves import TAKE
from gin.engine.rules import DRAWN, Rules
from gin.engine.sheet import Sheet
from gin.play.game import SET, TOUR, Event, Game
from gin.play.setup import Setup
from gin.robot.levels import EXPERT, PERSON, ROBOT_NAMES
from gin.save.games import packed_game
from gin.save.profile import CROWDED, Profile
from gin.save.reading import read_profile
from gin.score_pad.evening import MOST_GAMES, MOST_HANDS, Evening
from handheld.recover import open_journal
from sim.nvm import Nvm

from . import walks
from .player import Player

_ROOM_FOR_A_HAND = 100  # Bytes, which the first hand's moves and its scoring take.
# Those that give up a match or wipe the score pad come last, so that the save stays large for longest.
_WALKS = sorted(
    walks.EVERY_SCREEN, key=lambda walk: (walk is walks.rivals, walk in (walks.menus, walks.card_club))
)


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


def fill_for_the_club(profile: Profile) -> None:
    """A full evening on the pad, a real hand followed to its end, and as many own puzzles as are kept."""
    people = Setup()
    people.levels = [PERSON] * 4
    evening = Evening(people, b"", drawn_hands(MOST_HANDS - MOST_GAMES + 1))
    evening.games[:0], evening.marked = (
        [drawn_hands(1)] * (MOST_GAMES - 1),
        [list(range(11)), list(range(11, 20))],
    )
    profile.pad_setup, profile.pad_lines, profile.evening = people.pack(), evening.games[-1], evening.pack()
    position = Position()
    position.places = [list(range(11)), [11], list(range(12, 40)), list(range(40, 50))]
    position.thrown, position.refused = list(range(20)), list(range(20, 40))
    profile.position = position.pack()
    for number in range(9):
        keep_own_puzzle(profile, Hand(number, Rules(), moves=longest_moves(number, Rules())[:9]), bytes(4))


def largest_save(size: int = CROWDED - _ROOM_FOR_A_HAND) -> bytes:
    """A flash with a full pad and career, a set, a very long match, and a game against Onyx that fills it."""
    nvm = Nvm("rp2040")
    profile = read_profile(open_journal(nvm))
    fill_for_the_club(profile)
    profile.records = bytearray(size_of_records(len(ROBOT_NAMES)))
    for which, (form, most) in enumerate(zip(FORMS, MOST_ROWS)):
        blank = list(struct.unpack(form, bytes(struct.calcsize(form))))
        keep_rows(profile, which, [[1000] if which == RATINGS else blank] * most)
    match = _long_game(level=ROBOT_NAMES.index("Rusty"), hands=240)
    match.event = Event(TOUR)
    profile.shelf[TOUR] = packed_game(match)
    profile.shelf[SET] = packed_game(game_of(1, 0))
    profile.game = _long_game(level=EXPERT, hands=0)
    profile.save()
    profile.game = _long_game(level=EXPERT, hands=(size - profile.journal.length) // 2)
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
        p.move(EXPERT)
    p.press("up a a b")
    p.go_on()
    p.press("b")
    p.choose("Score sheet")
    p.press("up up b")
    p.choose("Main menu", "More", "Records", "People")
    p.press("a down a")
    for walk in _WALKS:
        _tidy_up(p)
        walk(p)


def _tidy_up(p: Player) -> None:
    """Goes to the first screen, and leaves things as a walk expects to find them on a new board."""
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
