"""Starting afresh, one kind of progress at a time."""

import random

import pytest

from gin.career.head_to_head import against_robots, pairs_of
from gin.career.latest_games import latest_games
from gin.career.rating import ratings
from gin.career.statistics import Record
from gin.career.tour import meet, opponents, stops_beaten
from gin.career.trophies import FIRST_WIN, HOT_STREAK, HOUSE_CHAMP, trophies_of
from gin.coach.progress import PROGRESS_SIZE, Progress, accuracies, commonest
from gin.duplicate.scoring import best_results, finished_sets
from gin.play.shelf import rival_in_play
from gin.robot.rivals import club_members
from gin.save.games import parts_of
from gin.save.reading import read_profile
from handheld.recover import open_journal
from tests.support.careers import WIN, enter, new_profile
from tests.support.playing import blob_of, full_career, holding
from tools.autoplay.player import Player


def progress_of(profile):
    """By the row that clears it."""
    coach, settings = Progress(profile.coach), profile.settings
    games = Record(profile.records, 1).games, against_robots(profile).hands, len(latest_games(profile))
    return {
        "Statistics": (*games, len(pairs_of(profile)), accuracies(coach), commonest(coach)),
        "Rating": (ratings(profile),),
        "Lessons": (coach.lessons_done, coach.first_game_done),
        "Puzzles": (
            coach.puzzles_tried,
            coach.streak,
            coach.best_streak,
            coach.theme,
            coach.places,
            coach.missed,
            profile.own_puzzles,
        ),
        "Tour": (opponents(profile), rival_in_play(profile)),
        "Duplicate": (best_results(profile), finished_sets(profile)),
        "Trophies": (trophies_of(profile), profile.news, settings.felt, settings.back),
    }


NONE = progress_of(new_profile())


@pytest.mark.parametrize("kind", NONE)
def test_each_kind_asks_first_and_clears_only_its_own(kind):
    with Player("pico-lcd", nvm=holding(blob_of("1-keen-player"))) as player:
        profile, game = player.profile, parts_of(player.game)
        player.press("b")
        player.choose("Main menu", "Tour")
        player.press("a a b")
        profile.career, profile.coach = full_career(random.Random(2)), b"\1" * PROGRESS_SIZE
        profile.settings.felt = profile.settings.back = profile.news = 1
        profile.own_puzzles = b"\1"
        before = progress_of(profile)
        assert all(some != none for some, none in zip(before[kind], NONE[kind]))
        player.choose("Main menu", "More", "Records", "Start afresh", kind, "Keep")
        assert progress_of(profile) == before
        player.choose(kind, "Clear")
    saved = read_profile(open_journal(player.device.nvm.copy()))
    assert progress_of(saved) == before | {kind: NONE[kind]} and parts_of(saved.game) == game


def test_cleared_trophies_do_not_come_back_for_what_was_done_before():
    with Player() as player:
        profile = player.profile
        for level in club_members(0):
            meet(profile, level, True)
        for _ in range(5):
            enter(profile, WIN)
        assert {HOUSE_CHAMP, HOT_STREAK} < set(trophies_of(profile))
        player.choose("More", "Records", "Start afresh", "Trophies", "Clear")
        player.back_to("title")
        player.choose("Tour")
        player.press("a a")
        assert (player.screen, stops_beaten(profile), trophies_of(profile), profile.news) == (
            "play",
            1,
            [],
            0,
        )
        for _ in range(4):
            assert trophies_of(enter(profile, WIN)) == [FIRST_WIN]
        assert trophies_of(enter(profile, WIN)) == [FIRST_WIN, HOT_STREAK]
