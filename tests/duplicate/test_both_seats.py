"""A hand played again from the other seat."""

import pytest

from tests.support.playing import SIZES, lines
from tools.autoplay.player import Player


@pytest.mark.parametrize(("board", "deal"), list(zip(SIZES, (7, 8, 2))))
def test_the_other_seat_compares_both_results(board, deal):
    def points(player):
        return int(player.title.split()[-1]) * (1 if "You won" in player.title else -1)

    with Player(board, deal) as player:
        player.press("a")
        seats = ["going first", "as the dealer"][:: 1 - 2 * player.view.seat]
        player.play_hand(3)
        first = points(player)
        player.press("down a")
        player.play_hand(1)
        second = points(player)
        player.press("a")
        assert lines(player)[-5:-2] == [
            f"You, {seats[0]}\t{first:+d}",
            f"You, {seats[1]}\t{second:+d}",
            f"Together\t{first + second:+d}",
        ]
        assert ("You won!" in lines(player)) == (first + second > 0)
        player.press("a")
        assert (player.screen, player.app.director.replay) == ("deal", None)
