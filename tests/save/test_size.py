"""The largest saves that a player can make still fit."""

import random

import pytest

from gin.engine.cards import cards_in
from gin.engine.sheet import Sheet
from gin.play.game import FREE, SET, TOUR, Game
from gin.play.setup import Setup
from gin.robot.levels import PERSON
from gin.save.games import parts_of
from gin.save.reading import read_profile
from handheld.recover import open_journal
from tests.support.playing import full_career, holding, lines, switched_on_again
from tests.support.saves import ALL_RECORDS, CHIPS, join, opened
from tools.autoplay.player import Player
from tools.autoplay.sitting import drawn_hands, fill_for_the_club, longest_moves


def largest_save(hands=650):
    """A full pad, and a game of so many hands whose last two are as long as can be."""
    profile, setup = read_profile(open_journal(None)), Setup()
    setup.levels = [PERSON] * 4
    drawn = drawn_hands(hands)
    game = profile.game = Game(
        setup, (0, 1), 2, Sheet(setup.rules, 2, drawn), longest_moves(2, setup.rules)[:-2]
    )
    game.last_number, game.last_moves = 1, longest_moves(1, setup.rules)
    game.orders = [bytes(cards_in(view.held)) for view in game.match.hand.views]
    profile.setup = setup.pack()
    fill_for_the_club(profile)
    profile.own_puzzles = b""  # They make way before a save is as large as this.
    profile.save()
    return profile.journal.blob


def with_a_full_career(blob):
    profile = opened(blob)
    profile.career, profile.records = full_career(random.Random(1)), bytearray(ALL_RECORDS)
    profile.save()
    return profile


@pytest.mark.parametrize("board", CHIPS)
def test_the_largest_save_fits_and_goes_on_through_a_full_log(board):
    blob = largest_save()
    assert len(blob) > 2900
    with Player(board, nvm=holding(blob, CHIPS[board])) as player:
        erases = player.device.nvm.erases
        player.press("up b")
        player.choose("Settings")
        player.press("right " * 321 + "b b")
        assert player.device.nvm.erases > erases
        player.move()
        player.move()
        assert player.screen == "result"
        player.press("a")
        assert any(line.startswith("651 ") for line in lines(player))
        with switched_on_again(player) as again:
            assert (parts_of(again.game), again.profile.settings.sound) == (parts_of(player.game), 0)
            again.press("b")
            again.choose("Main menu", "More", "Score pad")
            assert "The pad is full" in again.legend


def test_the_largest_save_has_room_for_a_full_career():
    profile = with_a_full_career(largest_save())
    assert opened(profile.journal.blob).career == profile.career


def with_three_long_games():
    profile = with_a_full_career(largest_save(160))
    free = profile.game
    free.setup.levels[1] = 1
    for kind, event, lines_kept in ((TOUR, bytes((TOUR, 3)), 320), (SET, bytes((SET,)) + bytes(22), 0)):
        parts = parts_of(free) | {"event": event, "lines": free.match.sheet.lines[:lines_kept]}
        # A robot draws from the stock all but a few times, so a hand against one is shorter than these.
        parts["last_hand"], parts["moves"] = parts["last_hand"] * (kind == TOUR), parts["moves"][:160]
        profile.shelf[kind] = join(parts)
    profile.save()
    return profile


def test_a_full_career_and_three_long_games_fit_beside_a_full_pad():
    profile = with_three_long_games()
    assert len(profile.journal.blob) > 3800
    with Player("picosystem", nvm=holding(profile.journal.blob)) as player:
        player.press("b")
        left = join(parts_of(player.game))
        player.choose("Main menu", "Tour")
        player.press("b")
        player.choose("More", "Duplicate", "Go on")
        player.press("a")
        with switched_on_again(player) as again:
            assert (again.game.kind, again.profile.shelf[FREE]) == (SET, left)
