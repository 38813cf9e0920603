"""The career as it is saved."""

import random

import pytest

from gin.career.lists import BEST_SETS, FORMS, TOUR_STANDING, keep_rows, rows_of
from gin.career.trophies import TROPHIES
from gin.save.reading import read_profile
from tests.support.careers import WIN, enter, new_profile
from tests.support.playing import SIZES, full_career
from tools.autoplay.player import Player


def test_a_list_keeps_its_latest_rows_and_disturbs_no_other():
    profile = new_profile()
    keep_rows(profile, BEST_SETS, [[number, -number] for number in range(20)])
    keep_rows(profile, TOUR_STANDING, [[3, 1]])
    found = {which: rows for which in range(len(FORMS)) if (rows := rows_of(profile, which))}
    assert found == {TOUR_STANDING: [[3, 1]], BEST_SETS: [[number, -number] for number in range(12, 20)]}


def test_a_career_that_is_cut_short_is_told_as_damage():
    profile = enter(new_profile(), WIN)
    profile.career = profile.career[:-1]
    profile.save()
    assert read_profile(profile.journal).lost == ["the tour and records"]


@pytest.mark.parametrize("board", SIZES)
def test_any_bytes_in_the_career_can_be_shown_and_played_on(board):
    with Player(board) as player:
        player.profile.career = full_career(random.Random(board))
        player.choose("More", "Records")
        for page in ("Rating", "You against", "Last ten", "Rivals", "People", "Trophies"):
            player.choose(page)
            player.press("right " * TROPHIES if page == "Trophies" else "a")
            player.back_to("records")
        player.press("b")
        player.choose("Duplicate")
        player.back_to("title")
        player.choose("Tour")
        player.press("right right right b")
        player.choose("Play")
        player.play_hand()
        player.press("b")
        player.choose("Resign", "Resign")
        assert len(player.profile.career) == len(full_career(random.Random(1)))
