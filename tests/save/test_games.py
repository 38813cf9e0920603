"""A game as parts of the save, and back again."""

import struct

import pytest

from gin.engine.shuffle import DEALS
from gin.play.game import DEALS_IN_A_SET, SET, TOUR, Event, Game
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from gin.robot.rivals import CLUBS
from gin.save.games import packed_game, parts_of, unpacked_game
from tests.support.saves import join, keen


def match_of_the_tour():
    game = Game(Setup(), (1, 0), 5)
    game.event = Event(TOUR, CLUBS - 1)
    return game


def two_people():
    setup = Setup()
    setup.levels[1] = PERSON
    return setup.pack()


def test_a_game_that_is_put_aside_comes_back_whole():
    parts = keen()
    assert parts["last_hand"] and parts["moves"]
    assert parts_of(unpacked_game(join(parts))).items() <= parts.items()


def test_a_match_keeps_its_club_and_a_set_its_points_and_pars():
    game = match_of_the_tour()
    assert vars(unpacked_game(packed_game(game)).event) == vars(game.event)
    game.event = Event(SET, set_number=40_000)
    game.event.scored = [(-31, 12), (7, -2)]
    assert vars(unpacked_game(packed_game(game)).event) == vars(game.event)


IMPOSSIBLE = {
    "a club beyond the last": {"event": bytes((TOUR, CLUBS))},
    "an unknown kind of game": {"event": bytes((SET + 1, 0, 0))},
    "a set with a deal too many": {"event": bytes((SET, 0, 0)) + bytes(4) * (DEALS_IN_A_SET + 1)},
    "a match between two people": {"game_setup": two_people()},
    "one player in both seats": {"deal": struct.pack("<2BI", 1, 1, 5)},
    "a dealer who is not at the table": {"deal": struct.pack("<2BI", 0, 2, 5)},
    "a deal beyond the last": {"deal": struct.pack("<2BI", 0, 1, DEALS)},
}


@pytest.mark.parametrize("flaw", IMPOSSIBLE)
def test_what_no_game_writes_is_refused(flaw):
    with pytest.raises(ValueError):
        unpacked_game(join(parts_of(match_of_the_tour()) | IMPOSSIBLE[flaw]))
