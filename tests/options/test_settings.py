"""The settings on the handheld, and the game's own in settings.toml."""

import pytest

from gin.engine.cards import card_named
from gin.engine.moves import TAKE
from tests.support.playing import (
    THIRTY,
    THREE_MELDS,
    TWO_PEOPLE,
    change_setting,
    deal_from,
    discarding,
    lines,
    make,
    play_until,
    set_up,
    stacked,
    switched_on_again,
)
from tools.autoplay.player import Player


def test_settings_take_effect_and_last():
    with Player("pybadge", 7, paint=True) as player:
        player.press("a")
        pictures = {player.device.pixels()}
        for name, value in (("Suit colours", "Two"), ("Table", "High contrast"), ("Large card", "On")):
            change_setting(player, name, value)
            pictures.add(player.device.pixels())
        assert len(pictures) == 4
        assert player.device.notes
        player.press("b")
        player.choose("Settings")
        player.set("Sound", "Muted")
        player.set("Brightness", "40%")
        player.press("b")
        with switched_on_again(player) as again:
            again.move()
            assert (again.device.brightness, again.device.notes) == (40, [])
            assert vars(again.profile.settings) == vars(player.profile.settings)


def test_the_large_view_follows_the_cursor_and_does_not_know_the_stock(player):
    player.press("a")
    change_setting(player, "Large card", "On")
    assert "?" in lines(player)
    player.press("right")
    assert "?" not in lines(player)


def test_one_press_throws_if_the_player_chooses():
    with Player(deal=7) as player:
        change_setting(player, "Throw with", "One press")
        player.press("a")
        play_until(player, discarding)
        card, made = card_named(player.cursor), len(player.view.moves)
        player.press("a")
        assert player.view.moves[made] == card


@pytest.mark.parametrize(
    ("upcard", "key", "question"),
    [
        ("AD", "up", "knock with 1?"),
        ("AS", "up", "go gin?"),
        ("AS", "a", "go gin?"),
        ("JH", "up", "with 10?"),
    ],
)
def test_a_knock_is_confirmed_even_when_one_press_throws(upcard, key, question, monkeypatch):
    deal_from(monkeypatch, stacked(THREE_MELDS, THIRTY, upcard))
    with Player() as player:
        change_setting(player, "Throw with", "One press")
        set_up(player, TWO_PEOPLE)
        make(player, "take")
        player.press(key)
        assert question in player.text() and bytes(player.view.moves) == bytes([TAKE])
        player.press("a")
        assert player.screen == "result"


def test_a_wrong_deal_setting_is_named_and_the_game_goes_on(capsys):
    with Player("pybadge", "twelve") as player:
        assert "GIN_DEAL" in player.text()
        assert "GIN_DEAL" in capsys.readouterr().out
        player.press("a a")
        assert player.screen == "play"
