"""The robot at every level, the hints and the grading, under the house rules that bear on play."""

import pytest

from gin.coach.faults import HASTY_KNOCK, MISSED_TAKE, cost_and_fault
from gin.coach.hint import explain
from gin.engine.cards import held_of
from gin.engine.hand import Hand
from gin.engine.melds import after_discard
from gin.engine.moves import BIG_GIN, DISCARD, KNOCK, OFFER, PASS, STOCK, TAKE
from gin.engine.rules import BY_UPCARD, WHOLE_TOTAL, Rules
from gin.engine.view import View
from tests.engine.house import house
from tests.robot.asking import STRANGER, choices_in, move_in
from tests.support.plain import cards
from tools.benchmarks.tournament import ROBOTS, SEASONED, move_of
from tools.thinking import finish

LEVELS = range(4)


def last_turn(hand, rules, top="", theirs="5H 5D 5C JH QH KH TC JC QC 7D", picks=""):
    """With two cards in the stock: eleven cards to throw from, or ten and the fiftieth card on `top`."""
    view = View(rules, 1, cards(hand), cards("KS")[0])
    rest = [card for card in range(52) if card not in cards(f"{hand} {top} {theirs}")]
    view.pile = bytearray(rest[2:] + cards(top))
    view.moves = bytearray(move for card in view.pile[1:] for move in (STOCK, card))
    view.turn, view.turns, view.stock, view.phase = 1, 29, 2, OFFER if top else DISCARD
    view.their_picks = held_of(cards(picks))
    return view


def hint(view):
    choices = choices_in(view)
    return finish(explain(view, choices, choices[0].move))


def judge(view, move):
    """(the cost, the better move, the fault)"""
    choices = choices_in(view, move)
    best, worth = choices[0], max(choice.worth for choice in choices if choice.move == move)
    cost, fault = cost_and_fault(view, move, best.move, best.worth - worth)
    return cost, best.move, fault


@pytest.mark.parametrize("robot", ROBOTS)
def test_every_robot_takes_the_fiftieth_card_for_gin(robot):
    view = last_turn("2C 2D 2H 4C 4D 4S 7S 8S 9S AS", house(fiftieth_card=1), "6S")
    assert move_of(robot, view, STRANGER) == TAKE
    view.see(TAKE)
    assert move_of(robot, view, STRANGER) == KNOCK + cards("AS")[0]


@pytest.mark.parametrize("robot", ROBOTS)
def test_every_robot_takes_the_fiftieth_card_for_big_gin(robot):
    view = last_turn("2C 2D 2H 4C 4D 4S 7S 8S 9S TS", house(fiftieth_card=1, big_gin=31), "6S")
    view.see(move_of(robot, view, STRANGER))
    assert move_of(robot, view, STRANGER) == BIG_GIN


@pytest.mark.parametrize("robot", ROBOTS)
def test_every_robot_passes_a_fiftieth_card_that_it_cannot_go_out_with(robot):
    view = last_turn("2C 2D 2H 4C 4D 9H 7S 8S 9S KD", house(fiftieth_card=1), "6S")
    assert move_of(robot, view, STRANGER) == PASS


def test_the_fiftieth_card_is_advised_and_graded():
    rules = house(fiftieth_card=1)
    gin = last_turn("2C 2D 2H 4C 4D 4S 7S 8S 9S AS", rules, "6S")
    assert hint(gin) == "Take 6♠: it gives you gin!"
    cost, better, fault = judge(gin, PASS)
    assert cost > 100 and (better, fault) == (TAKE, MISSED_TAKE)

    useless = last_turn("2C 2D 2H 4C 4D 9H 7S 8S 9S KD", rules, "6S")
    assert hint(useless) == "Pass: you cannot go out with 6♠, so the hand is drawn."
    assert judge(useless, PASS) == (0, PASS, -1)

    risky = last_turn("2C 2D 2H 4C 4D 4S 7S 8S KD TD", rules, "6S", picks="5H JH TC")
    assert hint(risky) == "Pass, and let the hand be drawn: a knock with 6♠ risks an undercut."
    assert choices_in(risky)[0].worth == 0
    assert judge(risky, TAKE)[1:] == (PASS, HASTY_KNOCK)
    risky.see(TAKE)
    assert all(choice.knocks for choice in choices_in(risky))
    assert hint(risky).endswith("knock with 10. You took the last card, so you must go out.")


def test_the_last_discard_matters_only_under_the_fiftieth_card():
    hand, feeding = "2C 2D 2H 4C 4D 4S 7S 8S 9H TH 5S", cards("TH")[0]
    usual = last_turn(hand, Rules(), picks="5H JH QH TC")
    assert {choice.worth for choice in choices_in(usual, feeding)} == {0}
    assert hint(usual).endswith("or any card: without a knock, the hand is drawn now.")
    live = last_turn(hand, house(fiftieth_card=1), picks="5H JH QH TC")
    cost, better, _ = judge(live, feeding)
    assert cost > 30 and better not in cards("TH 5S")


@pytest.mark.parametrize("robot", ROBOTS)
def test_every_robot_plays_the_end_of_the_stock_legally(robot):
    offers = taken = 0
    for number in range(12):
        hand = Hand(number, house(fiftieth_card=1, knock_limit=25))
        while not hand.over:
            view = hand.view
            if view.stock > 2:  # Nobody may end the hand sooner.
                move = move_of("casual", view, STRANGER) % KNOCK if view.phase == DISCARD else STOCK
                move = PASS if view.phase == OFFER else move
            else:
                move = move_of(robot, view, STRANGER)
                move = move if view.last_chance else move % KNOCK
                offers, taken = offers + (view.phase == OFFER), taken + (move == TAKE)
            hand.play(move)
    assert offers == 12 and (taken or robot == "Onyx" or robot in SEASONED)  # Those fear an undercut.


def opening(hand, upcard, rules):
    view = View(rules, 0, cards(hand)[:10], cards(upcard)[0])
    for move in (PASS, PASS, STOCK):
        view.see(move, cards(hand)[10])
    return view


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_knocks_with_one_under_an_ace_only_where_that_is_the_rule(level):
    # One point wins this game, so not even the expert waits for gin.
    hand = "2C 3C 4C 9D 9H 9S JH QH KH AS KD"
    gin_only = opening(hand, "AD", house(knock_limit=BY_UPCARD, target=1))
    assert move_in(gin_only, level) < KNOCK and "knock" not in hint(gin_only)
    view = opening(hand, "AD", house(knock_limit=BY_UPCARD, target=1, ace_limit=1))
    move = move_in(view, level)
    assert move >= KNOCK and after_discard(view.held, move - KNOCK) == 1
    assert "knock with 1" in hint(view)
    assert judge(view, move) == (0, move, -1)


def test_a_spade_doubles_what_a_mistake_costs_under_any_rules():
    def cost(upcard, rules):
        view = opening("2C 3C 4C 9D 9H 9S JH QH KH AS KD", upcard, rules)
        return judge(view, cards("9D")[0])[0]

    rules = house(spade_doubles=1, target=500)
    assert cost("6S", rules) == pytest.approx(2 * cost("6S", house(target=500)), abs=2)
    assert cost("6D", rules) == cost("6D", house(target=500)) > 50


@pytest.mark.parametrize("level", ["beginner", "casual", "club", "expert"])
def test_boxes_and_shutouts_change_no_move_as_they_never_count_toward_the_target(level):
    def moves(rules):
        hand = Hand(3, rules, (0, 80))
        while not hand.over:
            hand.play(move_of(level, hand.view, STRANGER))
        return hand.view.moves

    assert moves(house(extra_boxes=1, box_bonus=25, game_bonus=100, shutout=WHOLE_TOTAL)) == moves(Rules())
