"""Beginning a game, where its deals come from, and giving it up."""

import pytest

from gin.career.rating import ratings
from gin.engine.shuffle import deck
from gin.save.games import parts_of
from tests.support.playing import set_up, switched_on_again
from tools.autoplay import walks
from tools.autoplay.player import Player


def test_a_new_game_asks_first_and_resigning_is_a_loss(player):
    player.press("a")
    player.move()
    saved = parts_of(player.game)
    player.press("b")
    player.choose("Main menu", "Set up", "Start")
    player.press("a")
    assert (player.screen, parts_of(player.game)) == ("setup", saved)
    player.choose("Start", "Resign")
    assert parts_of(player.game) != saved
    player.press("b")
    player.choose("Resign", "Resign", "More", "Statistics")
    assert "Games won\t0 of 2" in player.text()


def test_the_deal_depends_on_neither_level_nor_score():
    numbers = []
    for level in ("Pip, Beginner", "Onyx, Expert"):
        with Player("pybadge", 11) as player:
            set_up(player, ("Player 2", level))
            decks = []
            for _ in range(2):
                decks.append(bytes(player.game.match.hand.deck))
                player.play_hand()
                player.go_on()
            numbers.append((decks, player.game.match.sheet.totals()))
    assert numbers[0][0] == numbers[1][0]
    assert numbers[0][1] != numbers[1][1]


def test_an_ordinary_game_takes_every_deal_from_the_random_source(monkeypatch):
    noise = iter(number << 2 for number in (123_456_789, 42))
    with Player("pybadge", None) as player:
        monkeypatch.setattr("os.urandom", lambda size: next(noise).to_bytes(size, "big"))
        player.press("a")
        assert player.game.match.hand.deck == deck(123_456_789)
        assert "123456789" not in player.text()
        player.play_hand()
        assert player.game.match.hand.number == 42
        monkeypatch.undo()


@pytest.mark.parametrize(
    ("hands_before", "ending", "rated"),
    [(1, "resign", True), (1, "lose", True), (1, "win", False), (0, "resign", False), (0, "win", False)],
)
def test_help_after_the_first_score_forfeits_a_gain_but_not_a_loss(hands_before, ending, rated):
    with Player(deal=5) as player:
        player.press("left a")
        for _ in range(hands_before):
            player.play_hand(3)
            player.go_on()
        player.press("hint b")
    with switched_on_again(player) as player:
        if ending == "resign":
            player.press("b")
            player.choose("Resign", "Resign")
        else:
            walks.finish_game(player, carelessly=ending == "lose")
            assert ("You won" in player.text(), "rating" in player.title) == (ending == "win", rated)
        assert (ratings(player.profile)[-1] < 1000, len(ratings(player.profile))) == (rated, 1 + rated)
