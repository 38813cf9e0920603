"""The tour, by its buttons."""

import pytest

from gin.career.clearing import clear_statistics
from gin.career.tour import has_beaten, meet, opponents
from gin.career.trophies import FOR_CLUBS, trophies_of
from gin.play.game import FREE, TOUR
from gin.robot.levels import LEVELS, PERSON, ROBOT_NAMES
from gin.robot.rivals import CLUBS, club_members, club_name
from tests.support.careers import LOSS, WIN, choices, enter
from tests.support.playing import SIZES, change_setting, flat, lines
from tools.autoplay.player import Player
from tools.autoplay.walks import finish_game

# isort: split
from gin.ui.table.chatter import SCOUTING, remark


def finish(player, carelessly=False):
    finish_game(player, carelessly)
    return "You won!" in lines(player)


def test_each_club_has_its_own_rules_and_cloth_and_opens_when_the_last_is_beaten():
    with Player(deal=3) as player:
        change_setting(player, "Animation", "None")
        player.choose("Tour")
        cloths, rules = set(), []
        for club in range(CLUBS):
            *others, last = club_members(club)
            assert club_name(club) in player.title and player.cursor.startswith(ROBOT_NAMES[others[0]])
            for level in others:
                meet(player.profile, level, True)
            if club + 1 < CLUBS:
                player.press("right")
                assert "Locked" in player.cursor and "Ⓐ" not in player.legend
                player.press("a")
            player.press("b")
            player.choose("Tour")
            assert player.cursor.startswith(ROBOT_NAMES[last])
            player.press("a a")
            cloths.add(player.app.stage.ground)
            while not finish(player):
                player.press("a a")
            assert player.game.setup.levels[1] == last
            assert set(FOR_CLUBS) & set(trophies_of(player.profile)) == set(FOR_CLUBS[: club + 1])
            rules.append(player.game.setup.rules.name)
            player.press("a a")
        assert rules == ["standard", "oklahoma", "straight", "hollywood"]
        player.press("a left")
        assert len(cloths) == CLUBS and player.text().count("★ Beaten") == 3
        player.press("b")
        assert player.app.stage.ground not in cloths
        player.choose("Set up")
        assert len(choices(player, "Player 2")) == 1 + len(ROBOT_NAMES)


def test_a_loss_costs_no_progress_and_a_rival_that_was_met_can_sit_in_a_free_game():
    with Player(deal=3) as player:
        first, second, _ = club_members(0)
        meet(player.profile, first, True)
        player.choose("Set up")
        assert len(choices(player, "Player 2")) == 1 + len(LEVELS)
        player.press("b")
        player.choose("Tour", ROBOT_NAMES[second])
        player.press("a")
        assert not finish(player, carelessly=True)
        assert has_beaten(player.profile, first) and not has_beaten(player.profile, second)
        assert set(opponents(player.profile)) == {*range(len(LEVELS)), first, second}
        player.press("b")
        while f"◀ {ROBOT_NAMES[second]} ▶" not in lines(player):
            player.press("right")
        player.press("a")
        assert (player.game.kind, player.game.setup.levels[1]) == (FREE, second) and second >= len(LEVELS)


@pytest.mark.parametrize("board", SIZES)
def test_every_rivals_page_tells_its_habit_at_once_and_the_whole_note_after_any_game(board):
    with Player(board) as player:
        player.choose("Tour")
        for club in range(CLUBS):
            for level in club_members(club):
                habit, advice = remark(level, SCOUTING).split(".", 1)
                player.choose(ROBOT_NAMES[level])
                assert "Watch for this " + habit in flat(player) and advice not in flat(player)
                assert player.title.endswith("Season 1")
                assert player.app.stage.items[-1].bottom < player.app.stage.bottom
                enter(player.profile, WIN if level % 2 else LOSS, (PERSON, level))
                player.press("b a")
                assert "Scouting note " + remark(level, SCOUTING) in flat(player)
                player.press("b")
                meet(player.profile, level, True)
            player.press("right")


def test_a_won_match_leads_to_the_scouting_note_and_on_to_the_next_rival():
    with Player(deal=3) as player:
        player.choose("Tour")
        player.press("a a")
        first, second, _ = club_members(0)
        while not finish(player):
            player.press("a a")
        assert player.legend.startswith("Ⓐ Scout")
        player.press("a")
        assert remark(first, SCOUTING) in flat(player)
        player.press("a")
        assert player.cursor.startswith(ROBOT_NAMES[second])
        clear_statistics(player.profile)
        player.choose(ROBOT_NAMES[first])
        assert remark(first, SCOUTING) in flat(player)


def test_a_lost_match_leads_to_the_scouting_note_and_on_to_a_rematch():
    with Player(deal=3) as player:
        player.choose("Tour")
        player.press("a a")
        level = player.game.setup.levels[1]
        assert not finish(player, carelessly=True)
        player.press("a")
        assert remark(level, SCOUTING, 0) in flat(player)
        player.press("a")
        assert (player.screen, player.game.kind, player.game.setup.levels[1]) == ("play", TOUR, level)
