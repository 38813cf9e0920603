"""A free game, a match of the tour and a set, all in play at once."""

import pytest

from gin.duplicate.codes import ALPHABET
from gin.play.game import FREE, SET, TOUR
from gin.save.games import parts_of
from tests.support.playing import change_setting, play_to_the_end, rows, switched_on_again
from tools.autoplay.player import Player


def main_menu(player):
    player.press("b")
    player.choose("Main menu")


def three_games(player):
    """Leaves a set on the table, and gives each kind's parts as they were left."""
    left = {}
    for kind, way, keys in (
        (FREE, ["Play"], ""),
        (TOUR, ["Tour"], "a a"),
        (SET, ["More", "Dup", "New"], "a"),
    ):
        player.choose(*way)
        player.press(keys)
        if kind != SET:
            player.play_hand(3)
            player.go_on()
        player.move(3)
        player.move(3)
        left[kind] = parts_of(player.game)
        if kind != SET:
            main_menu(player)
    return left


@pytest.mark.parametrize("board", ["pico-lcd", "pybadge"])
def test_a_free_game_a_match_and_a_set_all_outlast_one_another_and_a_power_cut(board):
    with Player(board, 7) as player:
        left = three_games(player)
        player.press("b")
    for kind, way, keys in (
        (TOUR, ["Tour"], "a a"),
        (FREE, ["Continue"], ""),
        (SET, ["More", "Dup", "Go on"], "a"),
    ):
        on_table, cloth = player.game.kind, player.app.stage.look.felt
        with switched_on_again(player) as player:
            assert (player.screen, parts_of(player.game)) == ("play", left[on_table])
            assert player.app.stage.ground == cloth
            main_menu(player)
            player.choose(*way)
            player.press(keys)
            assert (player.screen, parts_of(player.game)) == ("play", left[kind])


def test_another_match_asks_first_and_the_one_given_up_is_a_loss():
    with Player(deal=7) as player:
        left = three_games(player)
        main_menu(player)
        player.choose("Tour")
        assert "In play" in player.cursor
        player.press("down a a")
        player.choose("Keep it")
        assert "won 0 of 1" not in player.text()
        player.press("a a")
        player.choose("Resign")
        player.press("b")
        player.choose("Resign", "Resign")
        player.choose("Tour")
        assert player.text().count("won 0 of 1") == 2 and "In play" not in player.text()
        player.press("b")
        player.choose("Continue")
        assert parts_of(player.game) == left[FREE]


def test_a_finished_games_score_sheet_outlasts_a_match_of_the_tour():
    with Player(deal=7) as player:
        change_setting(player, "Animation", "None")
        player.press("a")
        play_to_the_end(player)
        totals = player.game.match.sheet.totals()
        player.press("b")
        player.choose("Tour")
        player.press("a a b")
        player.choose("Main menu", "More", "Last game")
        assert rows(player)["Total"] == totals


def test_a_set_goes_on_under_its_own_code_and_another_code_deals_afresh():
    def open_set(code):
        player.choose("More", "Duplicate", "Enter a code")
        player.dial(code, ALPHABET)
        player.press("a")

    with Player(deal=7) as player:
        open_set("DCYD")
        player.move()
        player.move()
        table = player.cards()
        main_menu(player)
        open_set("DCYD")
        assert player.cards() == table
        main_menu(player)
        open_set("DCYC")
        player.press("down a")
        assert player.screen == "play" and player.cards() != table
