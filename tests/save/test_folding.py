"""In a very long game the oldest hands fold into one line, and no number is cut short."""

import random

import pytest

from gin.engine.match import Match
from gin.engine.rules import Rules
from gin.engine.sheet import NOBODY, Sheet
from gin.play.game import FREE, SET, TOUR, Game
from gin.play.setup import Setup
from gin.play.shelf import make_room
from gin.save.folding import fold, hands_folded
from gin.save.games import packed_game, unpacked_game
from gin.save.profile import CROWDED
from gin.save.reading import read_profile
from handheld.recover import open_journal
from sim.nvm import Nvm
from tests.support.playing import flat, holding, lines, rows, run_screen_again, switched_on_again
from tests.support.saves import CHIPS
from tools.autoplay.monkey import ODD_SIZES, with_panel
from tools.autoplay.player import Player
from tools.autoplay.sitting import largest_save

# isort: split
from gin.ui.routes import Routes


def to_a_thousand(dice):
    setup = Setup()
    setup.rules = rules = Rules(dice.choice(("hollywood", "standard")))
    setup.players = dice.choice((2, 4) if rules.name == "hollywood" else (2, 3, 4))
    rules.target, rules.extra_boxes, rules.shutout = 1000, 1, dice.randrange(4)
    rules.box_bonus, rules.game_bonus = dice.choice((0, 25, 100)), dice.choice((0, 500))
    setup.initials, setup.levels = ["WWW", "MMM", "WMW", "MWM"], dice.choice(([-1] * 4, [-1, 4, 9, 6]))
    return setup


@pytest.mark.parametrize("seed", range(12))
def test_a_folded_game_goes_on_exactly_as_the_whole_one(seed):
    dice = random.Random(seed)
    setup = to_a_thousand(dice)
    whole, game = Match(Sheet(setup.rules, setup.players), (0, 1), 1), Game(setup, (0, 1), 1)
    while whole.sheet.winner == NOBODY:
        result = dice.randrange(2), dice.randrange(5), dice.randrange(1, 14), dice.randrange(1000)
        for match in (whole, game.match):
            match.finish_hand(*result)
        if dice.random() < 0.03:
            fold(game)
            game = unpacked_game(packed_game(game))
        sheet = game.match.sheet
        assert list(map(vars, sheet.games)) == list(map(vars, whole.sheet.games))
        assert (game.match.seats, sheet.winner) == (whole.seats, whole.sheet.winner)
    assert 0 < hands_folded(sheet) == len(whole.sheet) - len(sheet)


@pytest.mark.parametrize("board", CHIPS)
def test_a_save_that_is_nearly_full_says_so_and_play_goes_on(board):
    with Player(board, nvm=Nvm(CHIPS[board], largest_save(3700))) as player:
        hands = len(player.game.match.sheet)
        assert "nearly full" in flat(player) and hands > 150
        player.press("a")
        player.play_hand(3)
        player.press("a")
        while player.screen == "won":
            player.press("a")
        with switched_on_again(player) as again:
            assert again.profile.journal.length < CROWDED - 300
            assert any(line.startswith(f"{hands + 1} ") for line in lines(again))
            assert rows(again) == rows(player)
            assert hands_folded(unpacked_game(again.profile.shelf[TOUR]).match.sheet) == 140
            again.press("up " * 20)
            assert "Earlier\t0\t0" in lines(again)


def test_a_crowded_save_makes_room_at_the_start_and_the_players_puzzles_go_last():
    for size, spare, puzzles_stay in ((3900, 0, True), (3300, 900, False)):
        profile = read_profile(open_journal(Nvm("rp2040", largest_save(size))))
        if not puzzles_stay:  # What folding cannot shorten.
            make_room(profile)
            profile.position += bytes(spare)
        profile.shelf[FREE], profile.shelf[SET], profile.game = packed_game(profile.game), b"", None
        profile.save()
        with Player("pico-lcd", nvm=holding(profile.journal.blob)) as player:
            assert "nearly full" in flat(player)
            player.press("a")
            assert player.screen == "title" and not player.profile.crowded
            assert bool(player.profile.own_puzzles) == puzzles_stay


@pytest.mark.parametrize(
    "board", ["pybadge", "pico-lcd", "wio-terminal", *map(with_panel, ODD_SIZES)], ids=lambda _: ""
)
def test_no_number_is_cut_short(board):
    """The player checks that all text fits."""
    with Player(board) as player:
        for seed in range(14):
            dice = random.Random(seed)
            setup = to_a_thousand(dice)
            sheet, most = Sheet(setup.rules, setup.players), dice.choice((12, 90, 400))
            while sheet.winner == NOBODY:
                sheet.write(dice.randrange(sheet.sides), dice.randrange(3), dice.randrange(1, most))
            player.profile.game = Game(setup, (0, 1), 5, sheet)
            for route in (Routes.FINALE, Routes.SCORE_SHEET):
                player.app.router.home(route)
                run_screen_again(player)
            for game in sheet.games:
                assert all(str(game.final(setup.rules, side)) in player.text() for side in range(sheet.sides))
