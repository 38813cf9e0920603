"""Changes the game on the table. These show nothing: as screens of their own, they run in an empty heap."""

from __future__ import annotations

from gin.save.game import FREE, SET, TOUR
from gin.save.setup import PERSON, Setup
from gin.save.shelf import take_down

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def free(app: App) -> Screen:
    """The way to the first screen from a match or a set."""
    take_down(app.director.profile, FREE)
    return _go(app, "home.title")
    yield  # A screen is a generator.


def give_up(app: App, for_new_game: bool) -> Screen:
    from gin.save.starting import resign_game, start_game

    if for_new_game:
        start_game(app.director)
    else:
        resign_game(app.director.profile)
    return _go(app, "play.play" if for_new_game else "home.title")
    yield


def match(app: App, club: int, level: int) -> Screen:
    """Goes on with the match against this rival, or else begins one in place of any other."""
    profile = app.director.profile
    take_down(profile, TOUR)
    if not (profile.unfinished and profile.game and profile.game.setup.levels[1] == level):
        from gin.robot.rivals import club_rules
        from gin.save.starting import start_game
        from gin.save.tour import meet

        setup = Setup()
        setup.rules, setup.levels[:2] = club_rules(club), [PERSON, level]
        meet(profile, level)
        start_game(app.director, setup, bytes((TOUR, club)))
    return _go(app, "play.play")
    yield


def deals(app: App, number: int) -> Screen:
    """The same for a set."""
    from gin.save.sets import game_of, number_of

    profile = app.director.profile
    take_down(profile, SET)
    if not (profile.unfinished and profile.game and number_of(profile.game.event) == number):
        profile.game = game_of(number, 0)
    return _go(app, "play.play")
    yield


def _go(app: App, route: str) -> bool:
    app.director.leave_table()
    app.director.profile.save_now()
    app.apply_settings()  # A club has its own table.
    return app.router.home(route)
