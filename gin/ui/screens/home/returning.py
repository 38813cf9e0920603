"""Leads back to the place that was showing when the power went."""

from __future__ import annotations

from gin.duplicate.scoring import marked_card
from gin.play.first_game import saved_first_game
from gin.play.game import LINKED, SET
from gin.save.bookmark import (
    ASKING,
    CROWNING,
    FIRST_HAND,
    LOBBY,
    PAD_HAND,
    SCORE_PAD,
    SCORE_SHEET,
    SET_CARD,
    SHOWDOWN,
    WINNER,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def go_back(app: App, place: int, details: bytes) -> Screen:
    """If the save no longer has all that the place needs, this leads to the table or the first screen."""
    director, router = app.director, app.router
    profile = director.profile
    game = profile.game
    router.home(app.routes.PLAY if profile.unfinished else app.routes.TITLE)
    # A hand that is over but not scored finds its way from the table.
    scored = game and game.last_moves and (game.over or not game.match.hand.over)
    if place == SHOWDOWN and scored:
        router.home(app.routes.RESULT, in_play=True)
        router.here.spot = 0
    elif place == SCORE_SHEET and scored:
        router.home(app.routes.SCORE_SHEET, in_play=True)
    elif place == WINNER and game and game.over and game.kind != SET:
        router.home(app.routes.FINALE)
    elif place == CROWNING:
        router.home(app.routes.TITLE)
        router.open(app.routes.TOUR)  # It leads on to the champion's page.
    elif place == ASKING:
        router.home(app.routes.TITLE)
        router.open(app.routes.ASK_COACH)
    elif place == LOBBY:
        app.go_to_lobby()
    elif place == SET_CARD:
        number, in_play = marked_card(details)
        if in_play and game and game.kind == SET:
            router.home(app.routes.SCORE_SHEET, in_play=True)
        elif not in_play:
            router.home(app.routes.TITLE)
            router.open(app.routes.SETS)
            router.open(app.routes.SET_CARD, number)
    elif place in (SCORE_PAD, PAD_HAND) and profile.pad_setup:
        router.home(app.routes.TITLE)
        router.open(app.routes.PAD)
        if place == PAD_HAND:
            router.open(app.routes.PAD_HAND, details)
    elif place == FIRST_HAND and profile.first_game:
        director.replay = saved_first_game(profile.first_game)
        router.home(app.routes.TITLE)
        router.open(app.routes.LESSONS)
        router.open(app.routes.FIRST_GAME, director.replay)
        router.detour(app.routes.PLAY)
    if game and game.kind == LINKED and place in (SHOWDOWN, SCORE_SHEET, WINNER) and not app.wire:
        router.open(app.routes.LINK_UP)  # The friend may have yet to hear the last move.
    yield from ()
    return True
