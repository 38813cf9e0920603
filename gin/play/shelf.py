"""A game of each kind can be in play at once. One is on the table, and the rest wait."""

from __future__ import annotations

from gin.play.game import FREE, TOUR
from gin.save.folding import fold
from gin.save.games import event_in, packed_game, setup_in, unpacked_game
from gin.save.profile import BARE_GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.game import Event, Game
    from gin.save.profile import Profile


def unfinished_event(profile: Profile, kind: int) -> Event | None:
    """Of the game of this kind, whether it is on the table or on the shelf."""
    game, saved = profile.game, profile.shelf[kind]
    if game and game.kind == kind:
        return None if game.over else game.event
    return event_in(saved) if saved else None


def unfinished_game(profile: Profile, kind: int) -> Game | None:
    """To look at only, since from the shelf it is a copy."""
    game, saved = profile.game, profile.shelf[kind]
    if game and game.kind == kind:
        return None if game.over else game
    return unpacked_game(saved) if saved else None


def rival_in_play(profile: Profile, seasoned: bool = False) -> int | None:
    """The level of the rival in an unfinished match of this season of the tour."""
    game, match = profile.game, unfinished_event(profile, TOUR)
    if not match or match.seasoned != seasoned:
        return None
    return (game.setup if game and game.kind == TOUR else setup_in(profile.shelf[TOUR])).levels[1]


def take_down(profile: Profile, kind: int) -> None:
    """Clears the table for a game of this kind, and lays out any that waits. The caller saves."""
    game = profile.game
    if game and game.kind == kind:
        return
    shelf, other = profile.shelf[:], None
    # A free game that is over stays too, for the sake of its score sheet.
    if game and (game.kind == FREE or not game.over):
        shelf[game.kind] = packed_game(game)
    if shelf[kind]:
        other = unpacked_game(shelf[kind])
    shelf[kind] = b""
    profile.shelf, profile.game = shelf, other


def make_room(profile: Profile) -> None:
    """Folds long games. If need be the player's own puzzles go, and then the earlier hands on the shelf."""
    for kind, saved in enumerate(profile.shelf):
        if saved:
            game = unpacked_game(saved)
            fold(game)
            profile.shelf[kind] = packed_game(game)
    if profile.game:
        fold(profile.game)
    profile.save()
    if profile.crowded:
        profile.own_puzzles = b""
        profile.save()
    for kind, saved in enumerate(profile.shelf):
        if profile.crowded and len(saved) > BARE_GAME:
            game = unpacked_game(saved)
            fold(game, 1)
            game.kept_hands = game.last_moves = b""
            profile.shelf[kind] = packed_game(game)
            profile.save()
