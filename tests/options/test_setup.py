"""Setting up a game: who plays, and by which rules."""

import re

import pytest

from tests.support.playing import SIZES, flat, lines, set_up, throw_what_is_drawn
from tools.autoplay.player import Player


def test_two_people_cannot_share_initials(player):
    player.choose("Set up")
    player.set("Player 2", "P2")
    player.press("a right down a")
    assert "Another player is P1" in player.text()


@pytest.mark.parametrize("board", SIZES)
def test_the_set_up_shows_all_four_players_or_says_that_there_are_more(board):
    with Player(board) as player:
        player.choose("Set up")
        player.set("Players", 4)
        hidden = 4 - sum(line.startswith("Player ") for line in lines(player))
        assert not hidden or f"▼ {hidden} more" in lines(player)
        player.go_to("Player 4")


def test_four_players_are_four_different_characters_and_the_sheet_explains_its_brackets():
    with Player(deal=7) as player:
        set_up(player, ("Players", 4))
        throw_what_is_drawn(player, lambda view: False)
        player.press("a")
        names = re.split(
            "[+\t]", "\t".join(line for line in lines(player) if line.count("+") == 1 and "\t" not in line)
        )
        assert len(set(names)) == 4 and set(names) <= {"You", "Pip", "Cog", "Bolt", "Onyx"}
        assert re.search(r"\(\d+\)", player.text()) and "( ) one hand" in player.text()


def test_the_rules_row_gives_the_figures_in_force():
    with Player() as player:
        player.choose("Set up", "House rules")
        player.set("Gin bonus", 40)
        player.press("b")
        player.go_to("Rules")
        assert "Yours: knock at 10, gin 40, undercut 25. To 100." in flat(player)
