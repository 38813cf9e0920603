"""Games for a career, entered without playing them."""

from gin.career.scorer import enter_game
from gin.engine.rules import GIN, KNOCKED
from gin.play.game import Game
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from gin.save.reading import read_profile
from handheld.recover import open_journal

WIN, LOSS = [(1, 5), (0, 100)], [(1, 100)]
RUNS = "AC 2C 3C 5D 6D 7D 9H TH JH"  # With a tenth card that melds, this is gin.


def new_profile():
    return read_profile(open_journal(None))


def enter(profile, hands, levels=(PERSON, 1), target=100, helped=0, initials=()):
    """A game of these (side, points)."""
    setup = Setup()
    setup.players, setup.levels[: len(levels)], setup.rules.target = len(levels), levels, target
    setup.initials[: len(initials)] = initials
    game = Game(setup, (0, 1), 1)
    game.helped = helped
    for side, points in hands:
        game.match.sheet.write(side, GIN if points > 24 else KNOCKED, points)
    enter_game(profile, game)
    return profile


def choices(player, row):
    """All that a row of a menu offers."""
    seen = []
    while (shown := player.go_to(row).split("◀")[1].strip(" ▶")) not in seen:
        seen.append(shown)
        player.press("right")
    return seen
