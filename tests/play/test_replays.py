"""Single hands that are played beside the saved game, and count for nothing."""

import random

import pytest

from gin.engine.shuffle import deck
from gin.save.games import parts_of
from tests.support.playing import TWO_PEOPLE, lines, set_up
from tools.autoplay.player import Player


def test_after_a_hand_its_deal_is_laid_open_and_can_be_played_from_the_other_seat(player):
    player.press("a")
    seat = player.view.seat
    player.play_hand(3)
    before = parts_of(player.game), bytes(player.profile.records), bytes(player.device.nvm)
    player.press("down")
    cards, shown = deck(7), [card for _, _, card in player.cards()]
    assert "Deal 7" in player.text()
    assert (set(shown[:10]), set(shown[10:20])) == (set(cards[:10]), set(cards[10:20]))
    assert shown[20:] == list(cards[20:])
    player.press("a")
    assert player.view.seat == 1 - seat
    assert set(player.hand()) == set(cards[10 - 10 * seat :][:10])
    player.play_hand()
    player.press("down a b")  # A replay of the replay, left from its pause menu.
    player.choose("Leave")
    assert player.screen == "deal"
    assert (parts_of(player.game), bytes(player.profile.records), bytes(player.device.nvm)) == before


def test_two_people_keep_their_initials_when_they_change_seats(player):
    set_up(player, TWO_PEOPLE)
    for _ in range(2):  # With each of them going first.
        dealer = player.game.setup.name(player.game.match.seats[1])
        player.play_hand()
        player.press("down a")
        assert player.screen == "cover" and dealer in lines(player)


def test_a_deal_number_is_the_players_to_play_even_if_two_robots_are_set_up(player):
    player.choose("Set up")
    player.set("Player 1", "Bolt, Club")
    player.press("b")
    player.choose("More", "Play a deal")
    player.dial("000000021")
    player.choose("I go first")
    assert (player.screen, sorted(player.hand())) == ("play", sorted(deck(21)[:10]))


@pytest.mark.parametrize(("row", "first_card"), [("I go first", 0), ("I am the dealer", 10)])
def test_a_friends_deal_number_gives_the_same_cards_and_leaves_the_game_alone(player, row, first_card):
    player.press("a b")
    saved = parts_of(player.game)
    player.choose("Main menu", "More", "Play a deal")
    player.dial("300000021")
    player.choose(row)
    assert sorted(player.hand()) == sorted(deck(300_000_021)[first_card:][:10])
    player.play_hand()
    player.press("a")
    assert (player.screen, parts_of(player.game)) == ("more", saved)
    player.choose("Statistics")
    assert "Hands won\t0 of 0" in player.text()


def test_a_deal_number_is_about_thirty_presses():
    rng, presses = random.Random(1), 0
    with Player() as player:
        player.choose("More")
        for _ in range(20):
            number = rng.randrange(10**9)
            player.choose("Play a deal")
            before = player.presses
            player.dial(f"{number:09}")
            presses += player.presses - before
            assert player.title == f"Deal {number}"
            player.press("b")
    assert presses / 20 < 33
