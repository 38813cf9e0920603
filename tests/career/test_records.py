"""The rating, trophies and records, and clearing each of them."""

import random

import pytest

from gin.career import lists
from gin.career.deeds import trophies_for_hand
from gin.career.head_to_head import against_robots
from gin.career.lists import keep_rows, rows_of
from gin.career.rating import ratings
from gin.career.scorer import enter_game
from gin.career.trophies import TROPHIES, name_and_deed, trophies_of
from gin.engine.cards import card_named
from gin.engine.hand import Hand
from gin.engine.moves import BIG_GIN, KNOCK, PASS, STOCK, TAKE
from gin.engine.outcome import Outcome
from gin.engine.rules import GIN, KNOCKED, Rules
from gin.play.game import Game
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from gin.robot.rivals import rating_of
from gin.save import layout
from gin.save.games import parts_of
from gin.save.reading import read_profile
from handheld.recover import open_journal
from tests.support.playing import (
    SIZES,
    blob_of,
    deal_from,
    flat,
    full_career,
    holding,
    lines,
    make,
    run_screen_again,
    set_up,
    stacked,
)
from tools.autoplay.player import Player


def enter(profile, hands, levels=(PERSON, 1), target=100, helped=False):
    """A game of these (side, points)."""
    setup = Setup()
    setup.players, setup.levels[: len(levels)], setup.rules.target = len(levels), levels, target
    game = Game(setup, (0, 1), 1)
    game.helped = helped
    for side, points in hands:
        game.match.sheet.write(side, GIN if points > 24 else KNOCKED, points)
    enter_game(profile, game)
    return profile


def new():
    return read_profile(open_journal(None))


def names(trophies):
    return {name_and_deed(trophy)[0] for trophy in trophies}


WIN, LOSS = [(1, 5), (0, 100)], [(1, 100)]


@pytest.mark.parametrize("level", range(12))
def test_the_rating_moves_as_elo_has_it(level):
    chance = 1 / (1 + 10 ** ((rating_of(level) - 1000) / 400))
    for hands, score in ((WIN, 1), (LOSS, 0), ([], 0)):
        change = ratings(enter(new(), hands, (PERSON, level)))[-1] - 1000
        assert change == pytest.approx(48 * (score - chance), abs=0.7)


def test_the_rating_settles_at_a_players_true_strength():
    profile, rng, seen = new(), random.Random(1), []
    for _ in range(600):
        level = rng.randrange(12)
        won = rng.random() < 1 / (1 + 10 ** ((rating_of(level) - 1150) / 400))
        seen.append(ratings(enter(profile, WIN if won else LOSS, (PERSON, level)))[-1])
    assert sum(seen[100:]) / 500 == pytest.approx(1150, abs=30)
    assert ratings(profile) == seen[-31:]


def test_which_games_are_rated_and_by_how_much():
    assert ratings(enter(new(), WIN, helped=True)) == ratings(enter(new(), WIN, (PERSON, PERSON))) == [1000]
    assert ratings(enter(new(), WIN, target=50))[-1] == 1012
    assert ratings(enter(new(), WIN, (PERSON, 1, 1)))[-1] == 1032
    assert ratings(enter(new(), [(0, 100), (0, 25)], (1, 1, PERSON, 1)))[-1] == 1024


@pytest.mark.parametrize(
    ("hands", "options", "won"),
    [
        (LOSS, {}, set()),
        (WIN, {}, {"First win"}),
        ([(0, 100)], {}, {"First win", "Shutout"}),
        ([(0, 50)], {"target": 50}, {"First win"}),
        ([(0, 10), (1, 60), (0, 90)], {}, {"First win", "Comeback"}),
        ([(0, 11), (1, 60), (0, 90)], {}, {"First win"}),
        (WIN, {"levels": (3, PERSON)}, set()),
        (WIN, {"levels": (PERSON, 3)}, {"First win", "Giant killer"}),
        (WIN, {"levels": (PERSON, 3), "helped": True}, {"First win"}),
        ([(0, 100)], {"levels": (PERSON, PERSON)}, set()),
    ],
)
def test_the_trophies_of_a_game(hands, options, won):
    assert names(trophies_of(enter(new(), hands, **options))) == won


def test_a_streak_is_five_wins_with_no_loss_between():
    profile = new()
    for hands in [WIN] * 4 + [LOSS] + [WIN] * 5:
        assert "Hot streak" not in names(trophies_of(profile))
        enter(profile, hands)
    assert "Hot streak" in names(trophies_of(profile))


RUNS = "AC 2C 3C 5D 6D 7D 9H TH JH"


@pytest.mark.parametrize(
    ("first", "dealer", "won"),
    [
        (RUNS + " KS", "2S 3S 4S 6C 7C 8C 9D TD JD QS", {"Gin!", "Express"}),
        (RUNS + " KS", "2S 4S 6S 8S 7C 9C JC KC TD QD", {"Gin!", "Express", "Windfall"}),
        ("AC 2C 3C 4C 5C 6C TH JH 2D KS", "2S 3S 4S 7C 8C 9C 9D TD JD QS", {"Long road"}),
        ("AC 2C 3C 5D 6D 7D TH JH 2D KS", "2S 3S 4S 7C 8C 9C 9D TD JD AS", {"Undercut"}),
        (
            "AC 2C 3C 5D 6D 7D TH JH 2D KS",
            "2S 3S 4S 7C 8C 9C 9D TD JD KH",
            {"Undercut", "Last laugh"},
        ),
        ("AC 2C 3C 5D 6D 7D TH JH 2D KS", "2S 3S 4S 7C 8C 9C 4C 4D KH QS", {"Hanger-on"}),
    ],
)
def test_the_trophies_of_a_hand_are_told_once_and_go_to_the_person_only(first, dealer, won, monkeypatch):
    deal_from(monkeypatch, stacked(first, dealer, "QH"))
    seat = int(bool(won & {"Undercut", "Hanger-on"}))
    for person, expected in ((seat, won), (1 - seat, set())):
        with Player() as player:
            setup = Setup()
            setup.rules.target = 500
            player.profile.game = game = Game(setup, (person, 1 - person), 1)
            for move in (TAKE, KNOCK + card_named("KS")):
                game.match.hand.play(move)
            player.app.router.home(player.app.routes.PLAY)
            run_screen_again(player)
            player.press("a")
            told = []
            while player.screen == "won":
                told.append(lines(player)[2])
                player.press("a")
            assert sorted(told) == sorted(expected) == sorted(names(trophies_of(player.profile)))


def test_the_trophies_for_big_gin_and_for_going_out_at_the_last(monkeypatch):
    deal_from(monkeypatch, stacked(RUNS + " QH", "2S 3S 4S 6C 7C 8C 9D TD JD QS", "KH"))
    hand = Hand(1, Rules("tournament"), moves=(TAKE, BIG_GIN))
    assert names(trophies_for_hand(hand.views[0], Outcome(hand))) == {"Gin!", "Eleven up", "Express"}
    for stock, won in ((6, {"Gin!"}), (4, {"Gin!", "Photo finish"})):
        hand = Hand(1, Rules(), moves=(PASS, PASS, STOCK))
        while hand.view.stock > stock:
            hand.play(hand.view.drawn)
            hand.play(STOCK)
        hand.play(KNOCK + hand.view.drawn)
        assert names(trophies_for_hand(hand.views[0], Outcome(hand))) == won


def test_a_faultless_review_earns_a_card_back_and_only_earned_ones_can_be_chosen():
    with Player(deal=7) as player:
        player.choose("More", "Settings")
        for row in ("Cloth", "Card back"):
            before = player.go_to(row)
            player.press("right")
            assert player.cursor == before
        player.back_to("title")
        player.choose("Play")
        while "Faultless" not in names(trophies_of(player.profile)):
            if player.screen == "result":
                player.go_on()
            player.play_hand(3)
            moves = len(player.game.last_moves)
            player.press("up b")
        assert moves >= 18
        player.press("b")
        player.choose("Settings")
        player.go_to("Card back")
        player.press("left")
        assert player.app.stage.look.back == 3


def test_people_have_their_head_to_head_by_initials_whichever_seats_they_take(monkeypatch):
    deal_from(monkeypatch, stacked(RUNS + " KS", "2S 3S 4S 6C 7C 8C 9D TD JD QS", "QH"))
    with Player() as player:
        winners = []
        for initials in (["JO", "AL"], ["AL", "JO"], ["JO", "AL"]):
            setup = Setup()
            setup.levels[1], setup.initials[:2], setup.rules.target = PERSON, initials, 0
            player.profile.setup = setup.pack()
            player.press("a")
            winners.append(initials[player.game.match.seats[0]])
            make(player, "take !KS")
            player.go_on()
            player.press("b")
        player.choose("More", "Records", "People")
        wins = winners.count("AL"), winners.count("JO")
        assert player.cursor == "AL v JO\t{}-{}".format(*wins)
        player.press("a")
        assert lines(player).count("{}\t{}".format(*wins)) == 3
        assert f"{35 * wins[0] / 3:.1f}\t{35 * wins[1] / 3:.1f}" in lines(player)
        assert not against_robots(player.profile).hands


def test_the_records_follow_games_against_a_robot():
    with Player(deal=5) as player:
        set_up(player, ("Player 2", "Bolt, Club"))
        titles = []
        while player.screen != "finale":
            player.play_hand(1)
            titles.append(player.title)
            player.go_on()
        rating, totals = ratings(player.profile)[-1], player.game.match.sheet.totals()
        assert player.title == f"Your rating: {rating} ({rating - 1000:+d})"
        player.press("a b")
        player.choose("Resign", "Resign", "More", "Records", "You against")
        won = int(totals[0] > totals[1])
        both = [[title for title in titles if f"{name} won" in title] for name in ("You", "Bolt")]
        expected = [(won, 2 - won), map(len, both)]
        expected += [[sum(word in title for title in own) for own in both] for word in ("Gin", "Undercut")]
        expected += [[f"{total / len(titles) + 1e-9:.1f}" for total in totals]]
        assert [line for line in lines(player) if line[0].isdigit() and "\t" in line] == [
            "{}\t{}".format(*pair) for pair in expected
        ]
        player.press("b")
        player.choose("Last ten")
        assert lines(player)[2] == "Resigned to Bolt\t0-0" and lines(player)[3].endswith(
            "Bolt\t{}-{}".format(*totals)
        )
        player.press("b")
        player.choose("Rivals", "Bolt")
        assert f"Games won\t{won} of 2" in lines(player)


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


@pytest.mark.parametrize("board", SIZES)
def test_the_news_of_every_trophy_fits(board):
    with Player(board) as player:
        player.press("a")
        player.play_hand()
        player.profile.news = (1 << TROPHIES) - 1
        told = set()
        for _ in range(TROPHIES):
            player.press("a")
            told.add(flat(player))
        assert len(told) == TROPHIES and sum("in Settings" in words for words in told) == 8


LISTS = range(len(lists.FORMS))
CLEARED = {  # The lists, and the coach's bytes.
    "Statistics": ({lists.AGAINST_ROBOTS, lists.LATEST_GAMES, lists.PAIRS}, range(4, 28)),
    "Rating": ({lists.RATINGS}, ()),
    "Lessons": (set(), (0, 28)),
    "Puzzles": (set(), (1, 2, 3, *range(29, 41))),
    "Tour": ({lists.TOUR_STANDING}, ()),
    "Duplicate": ({lists.BEST_SETS}, ()),
    "Trophies": ({lists.TROPHIES_WON}, ()),
}


@pytest.mark.parametrize("kind", CLEARED)
def test_each_reset_asks_first_and_clears_only_its_own(kind):
    with Player("pico-lcd", nvm=holding(blob_of("1-keen-player"))) as player:
        profile = player.profile
        profile.career, profile.coach = full_career(random.Random(2)), bytearray(b"\1" * 41)
        player.press("b")
        player.choose("Main menu", "More", "Records", "Start afresh", kind)
        before = (
            {name: rows_of(profile, name) for name in LISTS},
            bytes(profile.records),
            parts_of(player.game),
        )
        player.press("a")
        assert all(profile.coach) and all(rows_of(profile, name) for name in LISTS)
        player.choose(kind, "Clear")
        saved = read_profile(open_journal(player.device.nvm.copy()))
    emptied, places = CLEARED[kind]
    assert {name: rows_of(saved, name) for name in LISTS} == before[0] | {name: [] for name in emptied}
    assert [place for place in range(41) if not saved.coach[place]] == list(places)
    assert (saved.records == before[1]) == (kind != "Statistics") and parts_of(saved.game) == before[2]


def test_a_list_keeps_its_latest_rows_and_disturbs_no_other():
    profile = new()
    keep_rows(profile, lists.BEST_SETS, [[number, -number] for number in range(20)])
    keep_rows(profile, lists.TOUR_STANDING, [[3, 1]])
    assert [rows_of(profile, name) for name in LISTS if rows_of(profile, name)] == [
        [[3, 1]],
        [[number, -number] for number in range(12, 20)],
    ]
    profile.save()
    parts = layout.split(profile.journal.blob)
    cut = parts | {"career": parts["career"][:-1]}
    assert read_profile(open_journal(holding(b"".join(layout.in_pieces(cut))))).lost == [
        "the tour and records"
    ]
