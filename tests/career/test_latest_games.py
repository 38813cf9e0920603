"""The last ten games."""

from gin.career.latest_games import latest_games
from gin.play.game import AFTER_A_SCORE
from gin.robot.levels import CLUB, PERSON
from tests.support.careers import WIN, enter, new_profile
from tests.support.playing import lines
from tools.autoplay.player import Player


def test_the_last_ten_games_are_listed_from_the_newest():
    with Player("pico-lcd") as player:
        for points in range(100, 110):
            enter(player.profile, [(1, points)])
        enter(player.profile, WIN, (PERSON, CLUB), helped=AFTER_A_SCORE)
        enter(player.profile, [(0, 7)])
        player.choose("More", "Records", "Last ten")
        assert lines(player)[2:5] == [
            "Resigned to Cog\t7-0",
            "★ Beat Bolt, helped\t100-5",
            "Lost to Cog\t0-109",
        ]
        assert [game.their_score for game in latest_games(player.profile)[2:]] == list(range(109, 101, -1))


def test_a_game_for_three_counts_against_the_stronger_robot():
    for levels in ((PERSON, CLUB, 0), (PERSON, 0, CLUB)):
        assert [game.rival for game in latest_games(enter(new_profile(), WIN, levels))] == ["Bolt"]
