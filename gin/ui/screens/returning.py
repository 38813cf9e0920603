"""Leads back to the place that was showing when the power went."""

from __future__ import annotations

import struct

from gin.play.first_game import saved_first_game
from gin.play.game import SET
from gin.save.bookmark import FIRST_HAND, PAD_HAND, SCORE_PAD, SCORE_SHEET, SET_CARD, SHOWDOWN, WINNER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def go_back(app: App, place: int, details: bytes) -> Screen:
    """If the save no longer has all that the place needs, this leads to the table or the first screen."""
    director, router = app.director, app.router
    profile = director.profile
    game = profile.game
    router.home("play.play" if profile.unfinished else "home.title")
    # A hand that is over but not scored finds its way from the table.
    scored = game and game.last_moves and (game.over or not game.match.hand.over)
    if place == SHOWDOWN and scored:
        router.home("result.result", True)
        router.here.spot = 0
    elif place == SCORE_SHEET and scored:
        router.home("score.sheet", True)
    elif place == WINNER and game and game.over and game.kind != SET:
        router.home("finale.finale")
    elif place == SET_CARD:
        number, in_play = struct.unpack_from("<HB", details)
        if in_play and game and game.kind == SET:
            router.home("score.sheet", True)
        elif not in_play:
            router.home("home.title")
            router.open("sets.sets")
            router.open("duplicate.card", number)
    elif place in (SCORE_PAD, PAD_HAND) and profile.pad_setup:
        router.home("home.title")
        router.open("pad.pad")
        if place == PAD_HAND:
            router.open("pad_hand.pad_hand", details)
    elif place == FIRST_HAND and profile.first_game:
        director.replay = saved_first_game(profile.first_game)
        router.home("home.title")
        router.open("lessons.lessons")
        router.open("lessons.first", director.replay)
        router.detour("play.play")
    yield from ()
    return True
