"""Changes the game on the table. Those that return a move of the router's then lead there."""

from __future__ import annotations

from gin.career.tour import meet
from gin.duplicate.scoring import game_of, number_of
from gin.play.game import FREE, SET, TOUR
from gin.play.setup import Setup
from gin.play.shelf import take_down
from gin.play.starting import resign_game, start_game
from gin.robot.levels import PERSON
from gin.robot.rivals import club_rules
from gin.save.bookmark import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App


def lay_out_free_game(app: App) -> None:
    take_down(app.director.profile, FREE)
    _settle_in(app)


def give_up(app: App, new_game: Setup | None) -> bool:
    if new_game:
        start_game(app.director, new_game)
    else:
        resign_game(app.director.profile)
    _settle_in(app)
    return app.router.home("play.play" if new_game else "home.title")


def sit_down_to_match(app: App, club: int, level: int) -> bool:
    """Goes on with the match against this rival, or else begins one in place of any other."""
    profile = app.director.profile
    take_down(profile, TOUR)
    if not (profile.unfinished and profile.game and profile.game.setup.levels[1] == level):
        setup = Setup()
        setup.rules, setup.levels[:2] = club_rules(club), [PERSON, level]
        meet(profile, level)
        start_game(app.director, setup, bytes((TOUR, club)))
    _settle_in(app)
    return app.router.home("play.play")


def sit_down_to_set(app: App, number: int) -> bool:
    """The same for a set."""
    profile = app.director.profile
    take_down(profile, SET)
    if not (profile.unfinished and profile.game and number_of(profile.game.event) == number):
        profile.game = game_of(number, 0)
    _settle_in(app)
    return app.router.home("play.play")


def _settle_in(app: App) -> None:
    app.director.leave_table()
    app.director.profile.place = TABLE
    app.director.profile.save()
    app.apply_settings()  # A club has its own table.
