"""A restart leads back to whatever was showing, and on through all that follows it."""

import pytest

from gin.coach.progress import Progress, accuracies
from gin.duplicate.codes import ALPHABET
from gin.save.games import parts_of
from tests.support.playing import switched_on_again, write_hand
from tests.support.saves import CHIPS
from tools.autoplay import walks
from tools.autoplay.player import Player


def comes_back(player):
    with switched_on_again(player) as again:
        assert (again.screen, again.text(), again.cards()) == (player.screen, player.text(), player.cards())
    return player.screen


@pytest.mark.parametrize("board", CHIPS)
def test_every_screen_from_a_showdown_to_the_winner_comes_back(board):
    with Player(board, 5) as player:
        player.press("left a")
        screens = []
        while player.screen != "finale":
            if player.screen == "play":
                player.play_hand(3)
            else:
                player.press("a")
            screens.append(comes_back(player))
        assert screens[-3:] == ["won", "sheet", "finale"] and "rating" in player.title
        player.press("b")
        with switched_on_again(player) as again:
            assert again.screen == "title"


@pytest.mark.parametrize("board", CHIPS)
@pytest.mark.parametrize(
    "away", ["b", "up", "down", "down a"], ids=["paused", "review", "deal", "other seat"]
)
def test_a_look_away_from_the_showdown_comes_back_to_it(board, away):
    with Player(board, 7) as player:
        player.press("a")
        player.play_hand()
        text = player.text()
        player.press(away)
        with switched_on_again(player) as again:
            assert (again.text(), len(again.game.match.sheet)) == (text, 1)


@pytest.mark.parametrize("board", CHIPS)
def test_a_sets_card_comes_back_before_between_and_after_its_deals(board):
    with Player(board, 7) as player:
        player.choose("More", "Duplicate", "Enter a code")
        player.dial("DCYD", ALPHABET)
        for _ in range(6):
            assert comes_back(player) == "card"
            player.press("a")
            player.play_hand(3)
            assert comes_back(player) == "result"
            player.press("a")
        assert comes_back(player) == "card" and player.legend.startswith("Ⓐ Done")
        player.press("a")
        with switched_on_again(player) as again:
            assert again.screen == "title"


@pytest.mark.parametrize("board", CHIPS)
def test_the_score_pad_comes_back_with_the_answers_given_so_far(board):
    with Player(board, 7) as player:
        player.press("a b")
        player.choose("Main menu", "More", "Score pad", "Start")
        write_hand(player, Knocker=4, Defender=30)
        assert comes_back(player) == "pad"
        player.press("a right a left a")
        assert comes_back(player) == "pad_hand"
        with switched_on_again(player) as again:
            again.press("a")
            assert "2 Knock\t16" in again.text() and comes_back(again) == "pad"
            again.press("b")
            again.choose("Leave")
            with switched_on_again(again) as last:
                assert last.screen == "play"


@pytest.mark.parametrize("board", CHIPS)
def test_the_first_game_comes_back_at_every_move_beside_a_game_in_play(board):
    with Player(board, 7) as player:
        player.press("a b")
        free_game = parts_of(player.game)
        player.choose("Main menu", "Learn", "★", "Deal")
        while player.screen == "play":
            with switched_on_again(player) as again:
                assert (again.title, again.legend) == (player.title, player.legend)
                assert again.hand() == player.hand()
                assert again.game.guided == player.game.guided
            player.move(3)
        assert comes_back(player) == "result"
        with switched_on_again(player) as again:
            again.press("a")
            assert "Play a game against Pip" in again.text()
            assert Progress(again.profile.coach).first_game_done
            assert parts_of(again.profile.game) == free_game


def test_a_first_game_that_is_left_goes_on_later():
    with Player() as player:
        player.choose("Learn", "★", "Deal")
        player.move(3)
        hand = player.hand()
        player.press("b")
        player.choose("Leave")
        with switched_on_again(player) as again:
            again.choose("Learn", "★", "Go on")
            assert again.hand() == hand


@pytest.mark.parametrize("board", CHIPS)
def test_a_lesson_a_puzzle_a_hint_and_a_review_are_kept_as_soon_as_they_show(board):
    def kept():
        with switched_on_again(player) as again:
            return again.profile

    with Player(board, 7) as player:
        player.choose("Learn", "1")
        while player.screen == "lesson":
            player.press("hint a" if "Sort" in player.legend else "a")
        assert Progress(kept().coach).lessons_done == [0]
        player.back_to("title")
        player.choose("Puzzles", "Solve")
        while "Ⓐ Next" not in player.legend:
            player.press("a")
        assert Progress(kept().coach).puzzles_tried == 1
        player.back_to("title")
        player.choose("Play")
        player.press("hint")
        assert kept().game.helped
        player.press("b")
        walks.finish_game(player)
        player.press("b")
        player.choose("More", "Last hand")
        player.press("up")
        assert kept().game.last_reviewed and accuracies(Progress(kept().coach))
