"""Asking the coach about real cards: under which rules, and whether it could help in a game here."""

from __future__ import annotations

from gin.engine.rules import RULE_SETS, Rules
from gin.play.game import AFTER_A_SCORE, FROM_THE_START, LINKED
from gin.play.setup import Setup
from gin.play.shelf import unfinished_event
from gin.save.games import packed_game, unpacked_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.play.game import Game
    from gin.save.profile import Profile


def rules_asked(profile: Profile, rule_set: int) -> Rules:
    """0 is for the player's own: the score pad's, or else the next game's. The named sets follow."""
    if 0 < rule_set <= len(RULE_SETS):
        return Rules(RULE_SETS[rule_set - 1])
    return Setup(profile.pad_setup or profile.setup).rules


def next_rule_set(profile: Profile, rule_set: int, way: int) -> int:
    """The player's own rules lie in the place of their rule set, or beside it if they have house rules."""
    own, choices = rules_asked(profile, 0), list(range(1, len(RULE_SETS) + 1))
    at = RULE_SETS.index(own.name)
    choices[at + own.changed : at + 1] = [0]
    return choices[((choices.index(rule_set) if rule_set in choices else at) + way) % len(choices)]


def could_help(profile: Profile) -> bool:
    """Whether a game that counts as played without help is unfinished. One on the shelf can be taken up."""
    return _unaided(profile.game) or any(_unaided(unpacked_game(saved)) for saved in profile.shelf if saved)


def hints_refused(profile: Profile) -> bool:
    """Whether a game is unfinished in which a friend counts on there being none."""
    event = unfinished_event(profile, LINKED)
    return bool(event and not event.hints)


def count_as_helped(profile: Profile) -> None:
    """Just as a hint in each of those games would."""
    _mark(profile.game)
    for kind, saved in enumerate(profile.shelf):
        if saved:
            game = unpacked_game(saved)
            _mark(game)
            profile.shelf[kind] = packed_game(game)
    profile.save()


def _unaided(game: Game | None) -> bool:
    return bool(
        game and not (game.over or game.helped or game.kind == LINKED) and len(game.setup.people()) == 1
    )


def _mark(game: Game | None) -> None:
    if game and _unaided(game):
        game.helped = AFTER_A_SCORE if len(game.match.sheet) else FROM_THE_START
