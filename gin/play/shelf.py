"""A free game, a match of the tour and a set can all be in play. One is on the table, and the rest wait."""

from __future__ import annotations

from gin.play.game import FREE
from gin.play.setup import Setup
from gin.save.folding import fold
from gin.save.layout import in_pieces, split
from gin.save.reading import shelved_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.save.profile import Profile


def waiting(profile: Profile, kind: int) -> tuple[bytes, Setup] | None:
    """The event and the set-up of the game of this kind that is on the shelf, or unfinished on the table."""
    game = profile.game
    if game and game.kind == kind:
        return None if game.over else (game.event, game.setup)
    if not profile.shelf[kind]:
        return None
    parts = split(profile.shelf[kind])
    return parts["event"], Setup(parts["game_setup"])


def take_down(profile: Profile, kind: int) -> None:
    """Clears the table for a game of this kind, and lays out any that waits. The caller saves."""
    game = profile.game
    if game and game.kind == kind:
        return
    shelf, other = profile.shelf[:], None
    # A free game that is over stays too, for the sake of its score sheet.
    if game and (game.kind == FREE or not game.over):
        shelf[game.kind] = b"".join(in_pieces(game.parts()))
    if shelf[kind]:
        other = shelved_game(shelf[kind])
    shelf[kind] = b""
    profile.shelf, profile.game = shelf, other


def fold_long_games(profile: Profile) -> None:
    for kind, saved in enumerate(profile.shelf):
        if saved:
            game = shelved_game(saved)
            fold(game)
            profile.shelf[kind] = b"".join(in_pieces(game.parts()))
    if profile.game:
        fold(profile.game)
    profile.save()
