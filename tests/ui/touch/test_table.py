"""A turn by finger and mouse."""

import pytest

from gin.engine.cards import card_named
from gin.engine.moves import DISCARD, KNOCK, PASS, STOCK, TAKE
from tests.support.playing import THIRTY, THREE_MELDS, TWO_PEOPLE, deal_from, set_up, stacked
from tools.autoplay.player import Player
from tools.autoplay.toucher import Toucher

from .conftest import BOARDS, SIDEWAYS, UPRIGHT


def moves(player):
    return list(player.view.moves)


def shown(player):
    return player.read()["hand"]


@pytest.mark.parametrize(("name", "move"), [("pile", TAKE), ("Pass", PASS), ("stock", PASS)])
def test_the_first_upcard_is_taken_or_passed(toucher, name, move):
    toucher.touch("Play", name)
    assert moves(toucher)[1] == move


def test_a_tap_lifts_a_card_another_takes_its_place_and_a_second_tap_throws(throwing):
    throwing.touch("KS")
    assert "Throw K♠?" in throwing.text() and "46 → 36" in throwing.text()
    throwing.touch("9S")
    assert "Throw 9♠?" in throwing.text() and len(moves(throwing)) == 2
    throwing.touch("9S")
    assert moves(throwing)[2] == card_named("9S")


def test_a_lifted_card_is_thrown_by_a_tap_on_the_pile_and_put_back_by_back(throwing):
    throwing.touch("KS", "Back")
    assert throwing.app.stage.hand.lifted < 0
    throwing.touch("JD", "pile")
    assert moves(throwing)[2] == card_named("JD")


def test_a_brisk_double_tap_throws(throwing):
    throwing.device.advance(400)
    for _ in range(2):
        throwing.device.touch(throwing.find("KS"))
        throwing.settle()
    assert moves(throwing)[2] == card_named("KS")


def test_a_drag_throws_and_draws(throwing):
    throwing.drag("KS", "pile")
    assert moves(throwing)[2] == card_named("KS")
    throwing.drag("stock", "7H")
    assert moves(throwing)[-1] == STOCK and throwing.view.phase == DISCARD


def test_a_card_that_is_let_go_elsewhere_or_was_just_taken_goes_back(throwing):
    before = shown(throwing)
    table = throwing.read()
    throwing.swipe(throwing.find("KS"), throwing.find("5S"), (2, 2))
    assert throwing.read() == table
    throwing.drag("4D", "pile")
    assert "You just took 4♦" in throwing.text()
    assert (shown(throwing), len(moves(throwing))) == (before, 2)
    throwing.touch("KS")
    assert len(moves(throwing)) == 2  # The failed drag has not made one tap enough.


def test_a_drag_along_the_hand_arranges_it_and_the_order_is_saved(toucher):
    toucher.touch("Play")
    first, *rest = shown(toucher)
    toucher.drag(first, rest[2])
    order = [*rest[:3], first, *rest[3:]]
    assert shown(toucher) == order and len(moves(toucher)) == 1
    with Player("pybadge", nvm=toucher.device.nvm.copy()) as later:
        assert shown(later) == order


def test_a_drag_in_a_puzzle_leaves_the_game_in_play_alone(toucher):
    toucher.touch("Play", "Menu", "Main menu", "Puzzles", "Solve")
    before = shown(toucher)
    toucher.drag(before[0], before[3])
    assert shown(toucher) == before and toucher.game.orders == [b"", b""]


def test_a_tap_on_nothing_does_nothing_and_one_out_of_turn_says_why(toucher):
    toucher.touch("Play")
    before = toucher.read()
    toucher.swipe((toucher.app.stage.width - 3, toucher.find("pile")[1]))
    assert toucher.read() == before
    toucher.touch("KS")
    assert "Draw a card first" in toucher.text()
    toucher.touch("pile", "stock")
    assert "Throw a card first" in toucher.text()
    toucher.touch("pile")
    assert toucher.screen == "notice" and "The pile is empty" in toucher.text()


def test_a_button_in_the_middle_of_a_drag_puts_the_card_back(throwing):
    before = shown(throwing)
    for point in (throwing.find("KS"), throwing.find("pile")):
        throwing.device.finger.record(point)
        throwing.step()
    assert "KS" not in shown(throwing)
    Player.press(throwing, "left")
    throwing.swipe()
    assert (shown(throwing), len(moves(throwing))) == (before, 2)


def test_a_tap_on_a_dim_screen_only_wakes_it(throwing):
    throwing.idle(70)
    throwing.touch("KS")
    assert not throwing.app.power.dimmed and throwing.app.stage.hand.lifted < 0


def test_a_hint_says_why_not_a_card_that_is_touched_and_then_plays_it(phone):
    phone.touch("Play", "pile", "Hint")
    assert phone.cursor != "7S"
    phone.touch("7S")
    assert phone.cursor == "7S" and "7♠" in phone.text() and phone.legend.startswith("Ⓐ Play")
    phone.touch("7S", "7S")
    assert moves(phone)[2] == card_named("7S")


@pytest.fixture(params=BOARDS)
def two_people(request, monkeypatch):
    """The first may take 2♣, and then knock."""
    deal_from(monkeypatch, stacked(THREE_MELDS, THIRTY, "2C"))
    with Player(BOARDS[request.param]) as player:
        set_up(player, TWO_PEOPLE)
        player.device.advance(3000)
        player.touch("Show my cards")
        yield player


def test_a_knock_is_confirmed_even_with_one_press_to_throw_and_a_double_tap(two_people):
    two_people.app.settings.quick_throw = 1
    two_people.touch("pile")
    place = two_people.find("Knock")
    two_people.device.advance(400)
    for _ in range(2):
        two_people.device.touch(place)
        two_people.settle()
    assert "and knock with" in two_people.text() and len(moves(two_people)) == 1
    two_people.touch("Knock")
    assert two_people.game.last_moves[-1] >= KNOCK


def test_no_run_of_taps_shows_the_next_persons_cards(two_people):
    place = two_people.find("Pass")
    for _ in range(9):
        two_people.swipe(place)
    assert two_people.screen == "cover"
    two_people.touch("Show my cards")
    assert two_people.screen == "play"


def test_upright_the_hand_lies_in_two_rows_that_part_no_meld():
    with Player(UPRIGHT, 7) as player:
        player.press("a right a")
        rows = {}
        for y, _, card in player.cards():
            rows.setdefault(y, []).append(card)
        upper, lower = list(rows.values())[-2:]
        assert upper + lower == player.hand()
        assert upper == [card_named(name) for name in "4C 4D 4S 5S 6S 7S".split()]


def test_a_touch_outlasts_the_end_of_a_message(throwing):
    throwing.device.advance(400)
    throwing.device.touch(throwing.find("Sort"))
    throwing.step()
    assert "Sorted by suit" in throwing.text()
    throwing.device.finger.record(throwing.find("KS"))
    throwing.settle()
    throwing.swipe()
    assert "Throw K♠?" in throwing.text()


def test_the_earlier_discards_beside_the_pile_open_the_whole_pile():
    with Toucher(SIDEWAYS, 7) as toucher:
        toucher.touch("Play", "pile")
        assert "Earlier discards" not in toucher.read()["targets"]
        toucher.drag("JD", "pile")
        toucher.touch("Earlier discards")
        assert toucher.screen == "pile"
