"""The glossary."""

import pytest

from tests.support.playing import SIZES
from tools.autoplay.player import Player

# isort: split
from sim import reading


@pytest.mark.parametrize("board", SIZES)
def test_the_glossary_explains_every_word_clear_of_its_example(board):
    with Player(board) as player:
        player.choose("More", "Glossary", "Meld")
        titles = []
        while player.title.lower() not in titles:
            titles.append(player.title.lower())
            stage = player.app.stage
            (meaning,) = [piece for piece in reading.words(stage) if piece.text.endswith(".")]
            assert meaning.bottom < min([top for top, _, _ in player.cards()] + [stage.bottom])
            player.press("right")
        wanted = "meld,set,run,near-meld,deadwood,knock,gin,lay-off,undercut,stock,upcard,safe discard,box"
        assert set(wanted.split(",")) <= set(titles)
        player.press("b b")
        assert player.screen == "more"
