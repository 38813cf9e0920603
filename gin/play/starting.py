"""Puts a game on the table, or gives one up."""

from __future__ import annotations

from gin.career.scorer import enter_game
from gin.career.statistics import Record
from gin.career.tour import meet
from gin.duplicate.scoring import game_of
from gin.engine.match import first_seats
from gin.play.game import FREE, SET, TOUR, Event, Game
from gin.play.setup import Setup
from gin.play.shelf import rival_in_play, take_down, unfinished_event
from gin.robot.levels import PERSON
from gin.robot.rivals import club_rules
from gin.save.bookmark import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.director import Director
    from gin.save.profile import Profile


def start_game(director: Director, setup: Setup | None = None, event: Event | None = None) -> None:
    """A free game is as last set up. An unfinished one on the table is resigned in the same save."""
    profile = director.profile
    _count_as_lost(profile)
    setup, number = setup or Setup(profile.setup), director.deal_number()
    profile.game = game = Game(setup, first_seats(setup.players, number), number)
    game.event = event or Event()
    for player in game.match.seats:
        if setup.levels[player] != PERSON:
            record = Record(profile.records, setup.levels[player])
            game.greeting = 1 + number % 2 if record.games or record.hands else 0
    _sit_down(director)


def resign_game(director: Director) -> None:
    _count_as_lost(director.profile)
    director.profile.game = None
    _sit_down(director)


def take_up_free_game(director: Director) -> None:
    """Puts any match or set aside."""
    take_down(director.profile, FREE)
    _sit_down(director)


def take_up_match(director: Director, club: int, level: int, seasoned: bool = False) -> None:
    """Goes on with the match against this rival, or else begins one in place of any other."""
    profile = director.profile
    take_down(profile, TOUR)
    if rival_in_play(profile, seasoned) == level:
        _sit_down(director)
    else:
        setup, match = Setup(), Event(TOUR, club)
        setup.rules, setup.levels[:2], match.seasoned = club_rules(club), [PERSON, level], seasoned
        meet(profile, level)
        start_game(director, setup, match)


def take_up_set(director: Director, number: int) -> None:
    """Goes on with this set, or else begins it in place of any other."""
    profile = director.profile
    take_down(profile, SET)
    event = unfinished_event(profile, SET)
    if not event or event.set_number != number:
        profile.game = game_of(number, 0)
    _sit_down(director)


def _sit_down(director: Director) -> None:
    director.leave_table()
    director.profile.place = TABLE
    director.profile.save()


def _count_as_lost(profile: Profile) -> None:
    if profile.game and profile.unfinished and profile.game.kind != SET:
        enter_game(profile, profile.game)
