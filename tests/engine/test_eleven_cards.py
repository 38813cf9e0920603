"""The eleven-card deal."""

import pytest

from gin.engine.cards import cards_in
from gin.engine.hand import Hand
from gin.engine.moves import DISCARD, DRAW, KNOCK, PASS, STOCK, TAKE
from gin.engine.outcome import Outcome
from gin.engine.rules import BY_UPCARD, DRAWN, GIN, RULE_SETS, Rules
from gin.engine.shuffle import deck
from tests.engine.house import house
from tests.support.plain import cards
from tests.support.playing import THIRTY, deal_from, stacked


def test_no_rule_set_has_it():
    assert not any(Rules(name).eleven_cards for name in RULE_SETS)


def test_the_non_dealer_gets_the_upcard_unseen_and_begins_with_a_discard():
    hand, dealt = Hand(7, house(eleven_cards=1)), deck(7)
    first, dealer = hand.views
    assert cards_in(first.held) == sorted(dealt[:10] + dealt[20:21])
    assert cards_in(dealer.held) == sorted(dealt[10:20])
    assert (dealer.upcard, list(dealer.pile), dealer.their_picks) == (-1, [], [0] * 4)
    assert (hand.view, first.phase, first.stock) == (first, DISCARD, 31)
    assert all(first.refusal(move) for move in (PASS, STOCK, TAKE))
    hand.play(dealt[20])  # It was not taken from the pile, so it may go at once.
    assert (hand.view, dealer.phase) == (dealer, DRAW) and not dealer.refusal(TAKE)
    hand.play(STOCK)
    assert dealer.drawn == dealt[21]


def test_the_first_move_may_be_a_knock(monkeypatch):
    deal_from(monkeypatch, stacked("2S 3S 4S 4C 4D 4H 7H 8H 9H KD", THIRTY, "TH"))
    outcome = Outcome(Hand(1, house(eleven_cards=1), moves=[KNOCK + cards("KD")[0]]))
    assert (outcome.ending, outcome.winning_seat, outcome.points) == (GIN, 0, 55)


def test_the_hand_is_drawn_with_two_cards_in_the_stock():
    hand = Hand(7, house(eleven_cards=1), moves=deck(7)[:1])
    while not hand.over:
        hand.play(STOCK)
        hand.play(hand.view.drawn)
    assert (Outcome(hand).ending, hand.view.stock, len(hand.view.pile)) == (DRAWN, 2, 30)


@pytest.mark.parametrize("other", [{"knock_limit": BY_UPCARD}, {"spade_doubles": 1}])
def test_it_is_refused_beside_a_rule_that_reads_the_upcard(other):
    with pytest.raises(ValueError, match="no upcard"):
        Hand(7, house(eleven_cards=1, **other))
