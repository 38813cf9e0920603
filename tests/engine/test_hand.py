import copy
import random

import pytest

from gin.engine.cards import card_named, cards_in, name
from gin.engine.hand import Hand
from gin.engine.melds import after_discard
from gin.engine.moves import BIG_GIN, DISCARD, DRAW, KNOCK, OFFER, PASS, STOCK, TAKE, IllegalMoveError
from gin.engine.rules import RULE_SETS, Rules
from gin.engine.view import View
from tests.support.plain import cards


def holding(text, rules="standard", draw=STOCK, stock=31):
    """The view of a player who has just drawn the last of these eleven cards."""
    *ten, drawn = cards(text)
    view = View(Rules(rules), 0, ten, drawn if draw == TAKE else card_named("QH"))
    view.stock = stock
    for move in (TAKE,) if draw == TAKE else (PASS, PASS, STOCK):
        view.see(move, drawn)
    return view


def knocks(view):
    return {
        name(card): after_discard(view.held, card) for card in range(52) if not view.refusal(KNOCK + card)
    }


def legal(view):
    return [move for move in range(256) if not view.refusal(move)]


def test_knocking_cases():
    assert knocks(holding("2H 3H 4H 9C 9D 9S 6C 7C 8C AS KD")) == {"KD": 1, "AS": 10}
    assert knocks(holding("3H 4H 5H 6H 7H 9C 9D 9S KC KD KS")) == {"3H": 0, "7H": 0, "4H": 3, "6H": 7}


def test_the_card_just_taken_is_neither_discarded_nor_knocked_with():
    view = holding("2H 3H 4H 9C 9D 9S 6C 7C 8C AS KD", draw=TAKE)
    assert knocks(view) == {"AS": 10}
    assert view.refusal(card_named("KD")) == "you just took KD"


@pytest.mark.parametrize("draw", [STOCK, TAKE])
def test_big_gin_after_either_draw_and_only_where_the_rules_have_it(draw):
    eleven = "3H 4H 5H 6H 7H 9C 9D 9S KC KD KS"
    assert holding(eleven, "tournament", draw).refusal(BIG_GIN) == ""
    assert holding(eleven, "standard", draw).refusal(BIG_GIN) == "these rules have no big gin"
    assert "all 11" in holding("2H 3H 4H 9C 9D 9S 6C 7C 8C AS KD", "tournament", draw).refusal(BIG_GIN)


def test_the_first_upcard_is_offered_to_each_in_turn():
    hand = Hand(1, Rules())
    assert (hand.view.seat, hand.view.phase, legal(hand.view)) == (0, OFFER, [PASS, TAKE])
    hand.play(PASS)
    assert (hand.view.seat, legal(hand.view)) == (1, [PASS, TAKE])
    hand.play(PASS)
    assert (hand.view.seat, hand.view.phase, legal(hand.view)) == (0, DRAW, [STOCK])
    hand.play(STOCK)
    assert (hand.view.phase, hand.view.drawn, hand.views[1].drawn) == (DISCARD, hand.deck[21], -1)


def test_a_discard_with_two_cards_left_draws_the_hand():
    hand = Hand(2, Rules(), moves=[PASS, PASS])
    while not hand.over:
        hand.play(STOCK)
        hand.play(hand.view.drawn)
    assert (hand.view.stock, hand.view.turns) == (2, 29)


def test_whoever_draws_the_third_last_card_may_still_knock():
    view = holding("2H 3H 4H 9C 9D 9S 6C 7C 8C AS KD", stock=3)
    assert view.stock == 2
    assert "KD" in knocks(view)


def test_players_who_take_each_others_discards_for_ever_finish():
    hand = Hand(3, Rules())
    while not hand.over:
        hand.play(TAKE)
        hand.play(legal(hand.view)[0])
    assert (hand.view.stock, hand.view.turns) == (31, 100)


def state(hand):
    return copy.deepcopy([{**vars(view), "rules": None} for view in hand.views])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_random_play_loses_no_card_and_an_illegal_move_changes_nothing(rules):
    rng = random.Random(rules)
    for number in range(4):
        hand = Hand(number, Rules(rules))
        while True:
            allowed, before = legal(hand.view), state(hand)
            with pytest.raises(IllegalMoveError, match=r"\w+ \w+"):
                hand.play(rng.choice([move for move in range(-2, 140) if move not in allowed]))
            assert state(hand) == before
            if hand.over:
                break
            assert legal(hand.views[1 - hand.view.seat]) == []
            assert hand.view.knocks() == [move - KNOCK for move in allowed if KNOCK <= move < PASS]
            hand.play(rng.choice(allowed))
            first, dealer = hand.views
            everything = [
                *cards_in(first.held),
                *cards_in(dealer.held),
                *first.pile,
                *hand.deck[52 - first.stock :],
            ]
            assert sorted(everything) == list(range(52))
            assert set(cards_in(first.their_picks)) <= set(cards_in(dealer.held))
        assert state(Hand(number, Rules(rules), moves=hand.view.moves)) == state(hand)
