"""The trophies: what earns each, the news of it, and its prize."""

from types import SimpleNamespace

import pytest

from gin.career.deeds import trophies_for_hand
from gin.career.scorer import enter_review
from gin.career.trophies import FAULTLESS, FIRST_WIN, TROPHIES, award, name_and_deed, prize_for, trophies_of
from gin.engine.cards import card_named
from gin.engine.hand import Hand
from gin.engine.moves import BIG_GIN, KNOCK, PASS, STOCK, TAKE
from gin.engine.outcome import Outcome
from gin.engine.rules import Rules
from gin.play.game import Game
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from tests.support.careers import LOSS, RUNS, WIN, choices, enter, new_profile
from tests.support.playing import SIZES, deal_from, flat, lines, run_screen_again, stacked
from tools.autoplay.player import Player


def names(trophies):
    """Only of those that this file's cases are about, so that a new trophy spoils none of them."""
    return {name_and_deed(trophy)[0] for trophy in trophies if trophy <= FAULTLESS}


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
    assert names(trophies_of(enter(new_profile(), hands, **options))) == won


def test_a_streak_is_five_wins_with_no_loss_between():
    profile = new_profile()
    for hands in [WIN] * 4 + [LOSS] + [WIN] * 5:
        assert "Hot streak" not in names(trophies_of(profile))
        enter(profile, hands)
    assert "Hot streak" in names(trophies_of(profile))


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
            had = trophies_of(player.profile)
            assert told == [name_and_deed(trophy)[0] for trophy in had] and names(had) == expected


def test_a_drawn_hand_earns_nothing():
    hand = Hand(1, Rules(), moves=(PASS, PASS))
    while not hand.over:
        hand.play(STOCK)
        hand.play(hand.view.drawn)
    assert [trophies_for_hand(view, Outcome(hand)) for view in hand.views] == [[], []]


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


@pytest.mark.parametrize(
    ("sound", "moves", "helped", "won"),
    [(10, 10, 0, True), (9, 9, 0, False), (10, 11, 0, False), (10, 10, 1, False)],
)
def test_a_review_is_faultless_with_ten_sound_moves_and_no_help(sound, moves, helped, won):
    profile, game = new_profile(), Game(Setup(), (0, 1), 1)
    game.helped = helped
    enter_review(profile, game, SimpleNamespace(sound=sound, decisions=moves, mistakes=[0] * 5))
    assert (FAULTLESS in trophies_of(profile)) == won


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


@pytest.mark.parametrize("board", SIZES)
def test_the_news_of_every_trophy_fits_and_comes_once(board):
    with Player(board) as player:
        player.press("a")
        player.play_hand()
        award(player.profile, range(TROPHIES))
        for trophy in range(TROPHIES):
            player.press("a")
            assert all(words in flat(player) for words in name_and_deed(trophy))
            assert ("in Settings" in flat(player)) == bool(prize_for(trophy))
        player.press("a")
        award(player.profile, range(TROPHIES))
        assert player.screen == "sheet" and not player.profile.news


@pytest.mark.parametrize("board", SIZES)
def test_the_cabinet_has_every_trophy_and_marks_those_that_are_won(board):
    with Player(board) as player:
        award(player.profile, [FIRST_WIN])
        player.choose("More", "Records", "Trophies")
        assert player.title == f"Trophies: 1 of {TROPHIES}"
        for trophy in range(TROPHIES):
            assert all(words in flat(player) for words in name_and_deed(trophy))
            assert ("★ Won" in flat(player)) == (trophy == FIRST_WIN)
            player.press("right")


@pytest.mark.parametrize(("row", "prize"), [("Cloth", "cloth"), ("Card back", "card back")])
def test_each_prize_adds_a_choice_to_the_settings(row, prize):
    with Player() as player:
        player.choose("More", "Settings")
        count = 1
        for trophy in range(TROPHIES):
            award(player.profile, [trophy])
            count += prize_for(trophy) == prize
            assert len(choices(player, row)) == count
        assert count > 1


@pytest.mark.parametrize("count", [TROPHIES, TROPHIES - 1])
def test_up_and_down_keep_to_a_column_of_the_cabinet_even_if_its_last_row_is_short(count, monkeypatch):
    monkeypatch.setattr("gin.ui.screens.records.trophies.TROPHIES", count)
    with Player() as player:
        player.choose("More", "Records", "Trophies")
        for _ in range(count):
            left = player.app.stage.frame.inside[0]
            for key in ("up", "down", "down", "up"):
                player.press(key)
                assert player.app.stage.frame.inside[0] == left
            player.press("right")
