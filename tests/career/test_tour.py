"""The tour by its buttons, and the games that wait on the shelf meanwhile."""

import pytest

from gin.career.tour import has_beaten, meet, opponents
from gin.career.trophies import FOR_CLUBS, trophies_of
from gin.play.game import FREE, SET, TOUR
from gin.robot.levels import ROBOT_NAMES
from gin.robot.rivals import club_members, club_name
from tests.support.playing import SIZES, change_setting, flat, lines, switched_on_again
from tools.autoplay.player import Player
from tools.autoplay.walks import finish_game

# isort: split
from gin.save.games import parts_of
from gin.ui.table.chatter import SCOUTING, remark


def finish(player, carelessly=False):
    finish_game(player, carelessly)
    return "You won!" in lines(player)


def main_menu(player):
    player.press("b")
    player.choose("Main menu")


def choices(player, row):
    seen = []
    while (shown := player.go_to(row).split("◀")[1].strip(" ▶")) not in seen:
        seen.append(shown)
        player.press("right")
    return seen


def test_the_whole_tour():
    with Player(deal=3) as player:
        change_setting(player, "Animation", "None")
        player.choose("Tour")
        cloths, rules, losses = set(), [], 0
        for club in range(4):
            for level in club_members(club):
                assert club_name(club) in player.title and player.cursor.startswith(ROBOT_NAMES[level])
                if club < 3:
                    player.press("right")
                    assert "Locked" in player.cursor and "Ⓐ" not in player.legend
                    player.press("a left")
                player.choose(ROBOT_NAMES[level])
                assert "Scouting note" not in lines(player)
                player.press("a")
                cloths.add(player.app.stage.ground)
                while not finish(player):
                    losses += 1
                    player.press("a")
                    assert remark(level, SCOUTING, 0) in flat(player)
                    player.press("a")
                assert player.game.setup.levels[1] == level
                player.press("a")
            rules.append(player.game.setup.rules.name)
        assert rules == ["standard", "oklahoma", "straight", "hollywood"]
        assert len(cloths) == 4 and losses
        assert player.text().count("★ Beaten") == 3 and set(FOR_CLUBS) <= set(trophies_of(player.profile))
        player.press("b")
        assert player.app.stage.ground not in cloths
        player.choose("Set up")
        assert len(choices(player, "Player 2")) == 13
        player.press("b")
        player.choose("More", "Settings")
        assert len(choices(player, "Cloth")) == 5


def test_a_loss_costs_no_progress_and_a_rival_that_was_met_can_sit_in_a_free_game():
    with Player(deal=3) as player:
        first, second, _ = club_members(0)
        meet(player.profile, first, True)
        player.choose("Set up")
        assert len(choices(player, "Player 2")) == 5
        player.press("b")
        player.choose("Tour", ROBOT_NAMES[second])
        player.press("a")
        assert not finish(player, carelessly=True)
        assert has_beaten(player.profile, first) and not has_beaten(player.profile, second)
        assert set(opponents(player.profile)) == {*range(4), first, second}
        player.press("b")
        while f"◀ {ROBOT_NAMES[second]} ▶" not in lines(player):
            player.press("right")
        player.press("a")
        assert (player.game.kind, player.game.setup.levels[1]) == (FREE, second) and second > 3


@pytest.mark.parametrize("board", SIZES)
def test_every_rival_has_a_page_that_fits_with_and_without_its_note(board):
    with Player(board) as player:
        for level in range(12):
            meet(player.profile, level, True)
        player.choose("Tour")
        for lost in (False, True):
            player.profile.records = bytearray(b"\xff\xff" + bytes(28) if lost else 30) * 12
            for level in range(4):
                player.profile.records[26 * level] = lost
            for club in range(4):
                player.press("right")
                for level in club_members(club):
                    player.choose(ROBOT_NAMES[level])
                    assert ("Scouting note" in lines(player)) == lost
                    player.press("b")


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
