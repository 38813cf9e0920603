"""Keeping the score of a game that is played with real cards."""

import re

import pytest

from gin.save.games import parts_of
from tests.support.playing import SIZES, flat, lines, rows, switched_on_again, write_hand
from tools.autoplay.player import Player


def test_the_score_pad_keeps_totals_and_bonuses_with_undo_and_outlasts_the_power(player):
    player.press("a b")
    saved = parts_of(player.game)
    player.choose("Main menu", "More", "Score pad")
    player.set("Rules", "Classic")
    player.choose("Start")
    write_hand(player, Knocker=4, Defender=30)
    write_hand(player, Knocker=9, Defender=2)
    write_hand(player, Went="Nobody")
    write_hand(player, Went="P2", Knocker="Gin", Defender=3)
    assert rows(player) == {"Total": [26, 7 + 10 + 3 + 20]}
    player.press("b")
    player.choose("Undo hand 4", "Rub it out")
    write_hand(player, Knocker="Gin", Defender=54)
    expected = {"Total": [100, 17], "Game": [100], "Boxes": [40, 20], "Final": [240, 37]}
    assert rows(player) == expected
    with switched_on_again(player) as again:
        assert parts_of(again.game) == saved
        assert rows(again) == expected


def test_the_score_pad_follows_oklahoma_and_a_table_of_three(player):
    player.choose("More", "Score pad")
    player.set("Rules", "Oklahoma")
    player.set("Players", 3)
    player.choose("Start")
    player.press("a")
    for question, answer in (("Went out", "P2"), ("Against", "P3"), ("Upcard", 4), ("Spade", "Yes")):
        player.set(question, answer)
        player.press("a")
    offered = set()
    for key in ["left"] * 6 + ["right"] * 6:
        offered.add(player.cursor.split()[-2])
        player.press(key)
    assert offered == {"Gin", "1", "2", "3", "4"}, "a count over the knock limit cannot be entered"
    player.back_to("pad")
    write_hand(player, Went="P2", Against="P3", Upcard=5, Spade="Yes", Knocker=5, Defender=1)
    assert rows(player) == {"Total": [0, 0, 2 * (4 + 25)]}
    player.press("b")
    player.choose("New evening", "Keep them")
    player.back_to("pad")
    assert rows(player) == {"Total": [0, 0, 58]}


def test_the_score_pad_does_what_its_legend_says_and_shows_no_result_before_it_has_the_counts():
    with Player() as player:
        player.choose("More", "Score pad", "Start")
        player.press("a")
        for answer in ("Went out\tP1", "Knocker's count\t5"):
            assert "Ⓐ Next" in player.legend and not re.search(r"\d+ to P", flat(player))
            assert player.cursor.replace("◀ ", "").replace(" ▶", "") == answer
            player.press("a")
            assert answer in lines(player)
        assert "Ⓐ Write it" in player.legend and "Knock: 15 to P1." in lines(player)
        player.press("a")
        assert rows(player) == {"Total": [15, 0]}


def test_a_score_pad_hand_of_7_against_23_is_nine_presses():
    with Player() as player:
        player.choose("More", "Score pad", "Start")
        player.press("a a right right a right right right a")
        assert "1 Knock\t16" in lines(player)


def test_the_pads_counts_stop_at_their_ends():
    with Player() as player:
        player.choose("More", "Score pad", "Start")
        player.press("a a down down left")
        assert player.cursor.endswith("◀ Gin ▶")
        player.press("up up up right")
        assert player.cursor.endswith("◀ 10 ▶")
        player.press("a down down down left")
        assert player.cursor.endswith("◀ 0 ▶")


@pytest.mark.parametrize("board", SIZES)
def test_hollywoods_three_games_show_side_by_side(board):
    with Player(board) as player:
        player.choose("More", "Score pad")
        player.set("Rules", "Hollywood")
        player.choose("Start")
        for went_out, points in (("P1", 10), ("P2", 7), ("P1", 20), ("P1", 75)):
            write_hand(player, Went=went_out, Knocker=1, Defender=points + 1)
        assert rows(player) == {"Total": [105, 7, 95, 0, 75, 0]}
        assert "★ G1 G2 G3 1 10 2 7 3 20 20 4 75 75 75 Total" in flat(player)


def test_a_long_sheet_turns_its_pages(player):
    player.choose("More", "Score pad", "Start")
    for _ in range(12):
        write_hand(player, Knocker=4, Defender=12)
    assert "\n12 Knock" in player.text() and "\n1 Knock" not in player.text()
    player.press("up")
    assert "\n1 Knock" in player.text() and "\n12 Knock" not in player.text()
