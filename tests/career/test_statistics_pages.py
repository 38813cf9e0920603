"""The screen of the player's record against each robot."""

from tests.support.plain import lowest
from tests.support.playing import lines
from tools.autoplay.player import Player


def test_statistics_follow_a_game_and_lead_to_their_clearing(player):
    player.press("a")
    won, dealt = [], [0, 0]
    while player.screen != "finale":
        cards, seat = player.game.match.hand.deck, player.game.match.seats.index(0)
        dealt = [dealt[other] + lowest(cards[10 * (seat ^ other) :][:10]) for other in (0, 1)]
        player.play_hand(3)
        won.append(player.title if "You won" in player.text() else "")
        player.go_on()
    games = int("You won!" in player.text())
    player.press("b")
    player.choose("More", "Statistics")
    wins = [title for title in won if title]
    for line in (
        f"Games won\t{games} of 1",
        f"Hands won\t{len(wins)} of {len(won)}",
        f"Gins\t{sum(title.startswith('Gin') for title in wins)}",
        f"Undercuts\t{sum(title.startswith('Undercut') for title in wins)}",
        f"Best hand\t{max(int(title.split()[-1]) for title in wins)}",
        f"Wins in a row\t{games}, best {games}",
        f"You {dealt[0] / len(won) + 1e-9:.1f}\tCog {dealt[1] / len(won) + 1e-9:.1f}",
    ):
        assert line in lines(player)
    player.press("right")
    assert "Hands won\t0 of 0" in lines(player)
    player.press("left down")
    player.choose("Statistics", "Clear")
    player.press("b")
    assert "Hands won\t0 of 0" in lines(player)


def test_statistics_open_on_the_robot_that_was_played():
    with Player(deal=7) as player:
        player.press("right right a")
        player.play_hand()
        player.press("b")
        player.choose("Resign", "Resign")
        for keys in ("", "left left"):
            player.press(keys)
            player.choose("More", "Statistics")
            assert "Onyx" in player.title and "Games won\t0 of 1" in lines(player)
            player.back_to("title")
