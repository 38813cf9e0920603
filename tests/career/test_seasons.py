"""Winning the championship, and the second season."""

import pytest

from gin.career.clearing import clear_tour, clear_trophies
from gin.career.lists import TOUR_STANDING, TROPHIES_WON, keep_rows
from gin.career.rating import last_change, ratings
from gin.career.tour import has_beaten, mark_title_as_told, meet, stops_beaten, title_to_tell
from gin.career.trophies import CHAMPION, FOR_CLUBS, GRANDMASTER, trophies_of
from gin.robot.choose import decide
from gin.robot.levels import ROBOT_NAMES
from gin.robot.rivals import CLUBS, club_members, rating_of
from tests.support.careers import new_profile
from tests.support.playing import SIZES, change_setting, flat, lines, switched_on_again
from tools.autoplay.monkey import ODD_SIZES, TOUCH_SCREENS, with_panel
from tools.autoplay.player import Player
from tools.autoplay.walks import finish_game

EVERYONE = range(len(ROBOT_NAMES))
PIP, LAST = club_members(0)[0], club_members(CLUBS - 1)[0]


def win_season(profile, season, but=None):
    if season > 1:
        win_season(profile, 1)
        mark_title_as_told(profile, 1)
    for level in EVERYONE:
        meet(profile, level, level != but, season > 1)
    profile.news = 0
    profile.save()


def win_the_last_match(player, season):
    """From a long lead. Returns the text of every trophy's page on the way."""
    change_setting(player, "Animation", "None")
    win_season(player.profile, season, but=LAST)
    player.choose("Tour")
    player.press("a a")
    while not player.game.match.sheet.games[1].totals[0] > 50:
        player.game.match.sheet.write(0, 0, 45)
    told = ""
    while player.screen != "finale":
        told += flat(player) * (player.screen == "won")
        player.move(3) if player.screen == "play" else player.press("a")
    assert "You won!" in lines(player)
    return told


@pytest.mark.parametrize(("season", "name", "key"), [(1, "Champion", "a"), (2, "Grandmaster", "b")])
def test_a_title_has_its_own_page_which_a_restart_neither_loses_nor_repeats(season, name, key):
    with Player("pico-lcd", 3) as player:
        assert name not in win_the_last_match(player, season)
    with switched_on_again(player) as player:
        assert player.legend.startswith("Ⓐ Title")
        player.press(key)
        assert player.screen == "champion" and name in lines(player)
        page = player.text()
    with switched_on_again(player) as player:
        assert player.text() == page
        player.press("a")
        assert player.screen == "tour" and player.title.endswith("Season 2")
    with switched_on_again(player) as player:
        player.choose("Tour")
        assert player.screen == "tour" and not player.profile.news
        assert {CHAMPION, GRANDMASTER} & set(trophies_of(player.profile)) == {CHAMPION, CHAMPION + season - 1}


@pytest.mark.parametrize(
    "board", [*SIZES, *map(with_panel, ODD_SIZES), *(with_panel(*screen) for screen in TOUCH_SCREENS)]
)
def test_the_pages_of_both_titles_fit_with_all_twelve_rivals(board):
    with Player(board) as player:
        for season in (1, 2):
            win_season(player.profile, season)
            player.choose("Tour")
            stage = player.app.stage
            faces = [item for item in stage.items if hasattr(item, "mood")]
            assert player.title == f"You have won season {season}"
            assert sorted(face.level for face in faces) == list(EVERYONE)
            assert min(face.top for face in faces) >= stage.top
            player.press("a " + "right " * 2 * CLUBS + "b")


def test_a_champion_from_before_the_second_season_gets_it_and_loses_nothing():
    with Player() as player:
        keep_rows(player.profile, TOUR_STANDING, [[0xFFF, 0xFFF]])
        keep_rows(player.profile, TROPHIES_WON, [[sum(1 << trophy for trophy in FOR_CLUBS)]])
        player.profile.save()
        player.press("down")
    with switched_on_again(player) as player:
        player.choose("Tour")
        assert "Season 2 is open" in flat(player)
        player.press("a")
        assert player.cursor.startswith("Pip") and f"Rated {rating_of(PIP, True)}" in lines(player)
        pages = []
        for _ in range(2 * CLUBS):
            pages.append((player.title[-1], player.text().count("★ Beaten"), "Ⓐ" in player.legend))
            player.press("right")
        assert pages == [("2", 0, True)] + [("2", 0, False)] * 3 + [("1", 3, True)] * 4
        assert trophies_of(player.profile) == list(FOR_CLUBS)


@pytest.mark.parametrize("seasoned", [False, True])
def test_a_match_is_played_and_rated_by_its_season_after_the_shelf_and_a_restart(seasoned, monkeypatch):
    asked = set()

    def watched(view, level, style, seasoned):
        asked.add((level, seasoned))
        return decide(view, level, style, seasoned)

    monkeypatch.setattr("gin.ui.screens.game.play.decide", watched)
    with Player("pico-lcd", 3) as player:
        win_season(player.profile, 1)
        player.choose("Tour")
        player.press("a" + " left" * CLUBS * (not seasoned) + " a a")
        player.move(3)
    with switched_on_again(player) as player:
        player.move(3)
        player.press("b")
        player.choose("Main menu")
    with switched_on_again(player) as player:
        player.choose("Tour")
        assert "In play" in player.cursor and player.title.endswith(f"Season {1 + seasoned}")
        player.press("a a")
        player.play_hand(3)
        player.press("down a")  # The other seat.
        player.play_hand(3)
        player.press("a a b")
        finish_game(player)
        won, chance = "You won!" in lines(player), 1 / (1 + 10 ** ((rating_of(PIP, seasoned) - 1000) / 400))
        assert last_change(player.profile) == pytest.approx(24 * (won - chance), abs=0.7)
        assert has_beaten(player.profile, PIP, True) == (won and seasoned)
    assert asked == {(PIP, seasoned)}


def test_the_same_rival_in_the_other_season_is_another_match():
    with Player() as player:
        win_season(player.profile, 1)
        player.choose("Tour")
        player.press("a a a b")
        player.choose("Main menu", "Tour")
        player.press("left " * CLUBS)
        assert "In play" not in player.text()
        player.press("a a")
        question = flat(player)
        player.choose("Resign")
        assert "against Pip?" in question and f"from 1000 to {ratings(player.profile)[1]}." in question
        assert (player.screen, player.game.event.seasoned) == ("play", False)


def test_a_tour_that_is_begun_again_has_its_ending_again():
    profile = new_profile()
    win_season(profile, 2)
    mark_title_as_told(profile, title_to_tell(profile))
    assert (stops_beaten(profile), title_to_tell(profile)) == (2 * CLUBS, 0)
    clear_tour(profile)
    assert (stops_beaten(profile), title_to_tell(profile)) == (0, 0)
    win_season(profile, 1)
    assert (stops_beaten(profile), title_to_tell(profile)) == (CLUBS, 1)


def test_a_cleared_trophy_of_the_tour_is_won_again_only_by_beating_the_whole_club():
    profile = new_profile()
    win_season(profile, 2)
    mark_title_as_told(profile, 2)
    clear_trophies(profile)
    *others, last = club_members(CLUBS - 1)
    for level in (*others, *others, PIP):
        meet(profile, level, True, True)
        meet(profile, last, False, True)
    assert not trophies_of(profile) and not profile.news and stops_beaten(profile) == 2 * CLUBS
    meet(profile, last, True, True)
    assert trophies_of(profile) == [CHAMPION, GRANDMASTER] and profile.news and not title_to_tell(profile)


def test_the_first_season_adds_no_list_to_the_save():
    profile = new_profile()
    win_season(profile, 1, but=LAST)
    assert profile.career == b"\1\xff\x0f" + (0xFFF - (1 << LAST)).to_bytes(2, "little") + b"\1\0\0\7\0"
