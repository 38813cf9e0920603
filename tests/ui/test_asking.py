"""Asking the coach about real cards, by the buttons and by touch."""

import random

import pytest

from gin.career.rating import rated
from gin.coach.position import Position
from gin.engine.cards import name
from gin.play.game import TOUR
from gin.save.games import unpacked_game
from tests.support.plain import cards
from tests.support.playing import SIZES, TWO_PEOPLE, flat, lines, set_up, switched_on_again
from tools.autoplay.monkey import TOUCH_SCREENS, with_panel
from tools.autoplay.player import Player
from tools.autoplay.toucher import Toucher

TEN = "8C 8H 8S KC KH KS AH 4D 4S 5S"


def enter(player, held=TEN, top=""):
    player.choose("More", "Ask the coach")
    player.mark(held)
    player.press("b")
    if top:
        player.choose("Top of the pile")
        player.mark(top)
        player.go_to("Advise")


def hands():
    """At random, and one that zigzags as far as can be."""
    chance = random.Random(1)
    yield from (chance.sample(range(52), 10) for _ in range(5))
    yield cards("AH 2C 3H 5C 6H 8C 9H TC QH KC")


@pytest.mark.parametrize("hand", list(hands()))
def test_ten_cards_take_at_most_45_presses_to_the_advice(hand):
    with Player() as player:
        player.choose("More", "Ask the coach")
        before = player.presses
        player.mark(" ".join(name(card) for card in sorted(hand, key=lambda card: card % 13)))
        player.press("b a")
        assert player.presses - before <= 45
        assert (player.screen, sorted(player.hand())) == ("ask_advice", sorted(hand))


@pytest.mark.parametrize(("size", "fingertip"), TOUCH_SCREENS)
def test_ten_cards_take_12_taps_to_the_advice(size, fingertip):
    with Toucher(with_panel(size, fingertip)) as player:
        player.touch("More", "Ask the coach")
        before = player.presses
        player.touch(*TEN.split(), "Done", "Advise me")
        assert player.presses - before == 12 and sorted(player.hand()) == sorted(cards(TEN))


def test_it_gives_a_hint_and_prices_the_other_move(player):
    enter(player, top="8D")
    assert "Assumes stock 31, 0 to 0, no pick-ups." in flat(player)
    player.press("a")
    assert "Take 8♦" in flat(player) and player.cursor == "8D"
    player.press("right")
    assert "costs about" in flat(player)


def test_without_an_upcard_it_names_those_that_meld_and_asks_for_it(player):
    enter(player)
    player.press("a")
    assert "The upcard is not given" in flat(player) and any("8♦" in line for line in lines(player))
    player.press("a")
    player.mark("8D")
    assert "Take 8♦" in flat(player)


def test_a_hand_is_followed_move_by_move_and_outlasts_the_power(player):
    enter(player, top="9D")
    player.press("a a")
    assert player.title == "Which did you draw?"
    player.mark("9D")
    assert "It cannot be that one" in flat(player)
    player.mark("QD")
    assert player.cursor == "QD"
    player.press("a")
    with switched_on_again(player) as again:
        assert (again.screen, again.cursor) == ("ask_coach", "Enter their move")
        again.press("a")
        again.choose("They took Q♦")
        again.mark("3S")
        assert "Take 3♠" in flat(again)
        position = Position(again.profile.position)
        assert position.places == [cards(TEN), cards("3S"), cards("9D"), cards("QD")]
        assert position.stock == 30
        again.press("a")
        assert again.cursor == "4D"
        again.press("a" if "▲ Throw" in again.legend else "up a")  # It knocks.
        assert again.title == "The hand is over"
        again.choose("Clear them")
        assert not any(Position(again.profile.position).places)


def test_with_ten_pick_ups_and_another_they_can_only_throw_one_of_them(player):
    position = Position()
    position.held += cards(TEN)
    position.picks += cards("2C 3C 4C 5C 6C 7C 2H 3H 4H 5H")
    position.top += cards("QD")
    position.their_move, position.stock = True, 20
    player.profile.position = position.pack()
    player.choose("More", "Ask the coach")
    player.press("a")
    player.choose("They took")
    player.mark("JD")
    assert "It cannot be that one." in flat(player)
    player.mark("7C")
    assert player.screen == "ask_advice" and len(Position(player.profile.position).picks) == 10


def test_a_card_cannot_be_in_two_places_nor_a_hand_have_twelve(player):
    enter(player, TEN + " 2C 3C")
    player.choose("They took")
    player.mark("8C")
    assert "8♣ is in your hand." in lines(player)
    assert Position(player.profile.position).places == [cards(TEN + " 2C"), [], [], []]


def test_an_impossible_position_is_refused_with_the_reason(player):
    enter(player, TEN[3:])
    player.press("a")
    assert player.screen == "ask_coach" and "not 9" in flat(player)


@pytest.mark.parametrize("board", SIZES)
def test_every_row_explains_itself_and_changes_the_advice(board):
    with Player(board) as player:
        enter(player, TEN + " 3S")
        player.set("Rules", "Oklahoma")
        player.go_to("Advise")
        assert "limit 10" in flat(player)
        player.press("a")
        assert "Knock at 10" in lines(player)
        player.press("b")
        player.set("Stock", 12)
        player.go_to("Advise")
        player.set("First upcard", "4♠")
        player.choose("Their score")
        player.dial("140")
        player.choose("Advise")
        assert "Knock at 4 ×2" in lines(player) and "12" in lines(player)
        assert Position(player.profile.position).scores == (0, 140)


def test_it_is_not_offered_during_a_rated_game_until_that_counts_as_helped(player):
    player.choose("Play")
    player.press("b")
    player.choose("Main menu", "More", "Ask the coach")
    assert player.title == "Not now"
    player.choose("Go back")
    assert player.screen == "more" and rated(player.game)
    player.choose("Ask the coach", "Count it as helped")
    assert player.screen == "ask_cards" and not rated(player.game)


def test_a_match_that_is_put_aside_is_no_way_round(player):
    player.choose("Tour")
    player.press("a a b")
    player.choose("Main menu", "More", "Ask the coach")
    assert player.title == "Not now"
    player.choose("Count it as helped")
    assert unpacked_game(player.profile.shelf[TOUR]).helped


def test_a_game_between_people_is_not_rated_and_is_no_hindrance(player):
    set_up(player, TWO_PEOPLE)
    player.press("b")
    player.choose("Main menu", "More", "Ask the coach")
    assert player.screen == "ask_cards"


def test_marking_a_card_changes_little_of_the_save_and_so_wears_the_flash_little(player):
    enter(player, "2C")
    player.choose("My cards")
    before = player.profile.journal.blob
    player.mark("3C")
    after = player.profile.journal.blob
    assert len(before) == len(after) and 0 < sum(old != new for old, new in zip(before, after)) < 4
