"""A rival, before a match or after a lost one."""

from __future__ import annotations

from gin.play.game import TOUR
from gin.play.shelf import rival_in_play, unfinished_event, unfinished_game
from gin.play.starting import take_up_match
from gin.ui.screens.game.resigning import agreed_to_resign, show_rating
from gin.ui.screens.tour.scouting import show_rival

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def rival(app: App, club: int, level: int, seasoned: bool = False) -> Screen:
    profile = app.director.profile
    playing = rival_in_play(profile, seasoned) == level
    legend = ("Ⓐ Go on" if playing else "Ⓐ Play") + "\tⒷ Back"
    if (yield from show_rival(app, club, level, seasoned, legend)) != "a":
        return None
    if unfinished_event(profile, TOUR) and not playing:
        return app.router.replace(app.routes.OTHER_MATCH, club, level, seasoned)
    take_up_match(app.director, club, level, seasoned)
    return app.go_to_table()


def other_match(app: App, club: int, level: int, seasoned: bool) -> Screen:
    """Asks before a match takes the place of an unfinished one."""
    game = unfinished_game(app.director.profile, TOUR)
    assert game
    if not (yield from agreed_to_resign(app, game, "New match", "your match against " + game.setup.name(1))):
        return None
    take_up_match(app.director, club, level, seasoned)
    yield from show_rating(app, game)
    return app.go_to_table()
