"""What the tests of two linked handhelds have in common."""

from tools.autoplay.friends import Friends

# isort: split
from gin.career.head_to_head import pairs_of
from gin.engine.rules import Rules
from gin.play.setup import Setup, keep_for_next_game


def met(rules="standard", boards=("pybadge", "pico-lcd"), nvms=(None, None), **house_rules):
    """In the lobby. The first side has these rules, and neither has animations."""
    friends, setup = Friends(boards, nvms), Setup()
    setup.rules = Rules(rules)
    vars(setup.rules).update(house_rules)
    keep_for_next_game(friends.players[0].profile, setup)
    for player in friends.players:
        player.app.settings.speed = 0
        player.app.apply_settings()
    friends.meet()
    return friends


def dealt(*given, **named):
    friends = met(*given, **named)
    friends.deal()
    return friends


def moved(friends, moves):
    for _ in range(moves):
        friends.act(friends.mover())
    return friends


def pull_cable(friends):
    for plug in friends.plugs:
        plug.line = lambda data: b""


def mend_cable(friends):
    for plug in friends.plugs:
        plug.line = bytes
    friends.wait(2)


def state(player):
    match = player.profile.game.match
    return match.hand.number, match.seats, bytes(match.hand.view.moves), bytes(match.sheet.lines)


def in_step(friends):
    first, second = map(state, friends.players)
    return first == second


def record(player):
    return [(pair.hands, vars(pair.first), vars(pair.second)) for pair in pairs_of(player.profile)]
