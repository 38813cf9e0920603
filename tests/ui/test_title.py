import pytest

from gin.release import RELEASE
from tests.support.playing import SIZES, lines
from tools.autoplay.player import Player


@pytest.mark.parametrize("board", SIZES)
def test_the_first_screen_shows_the_release(board):
    with Player(board) as player:
        assert "v" + RELEASE in lines(player)
