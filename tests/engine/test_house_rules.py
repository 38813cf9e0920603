"""The further house rules, in the engine, each with its example."""

import pytest

from gin.engine.cards import held_of
from gin.engine.hand import Hand
from gin.engine.moves import DISCARD, KNOCK, OFFER, OVER, PASS, STOCK, TAKE
from gin.engine.outcome import Outcome
from gin.engine.rules import (
    DRAWN,
    GAME_BONUS,
    GIN,
    HANDS_POINTS,
    KNOCKED,
    NOTHING_MORE,
    RULE_SETS,
    UNDERCUT,
    WHOLE_TOTAL,
    Rules,
)
from gin.engine.sheet import Sheet
from gin.engine.showdown import Showdown
from gin.engine.view import DEAD_STOCK, View
from tests.engine.house import house
from tests.support.plain import cards


def card(name):
    return cards(name)[0]


def thrown_last(held, thrown, rules):
    """The dealer's view, once the other player has drawn the third-last card and discarded."""
    view = View(rules, 1, cards(held), card("KH"))
    for move in (PASS, PASS):
        view.see(move)
    view.stock = DEAD_STOCK + 1
    view.see(STOCK)
    view.see(card(thrown))
    return view


READY = "2C 2D 2H 4C 4D 4S 7S 8S 9S AS"


def test_the_fiftieth_card_is_taken_for_gin_and_only_to_go_out():
    assert thrown_last(READY, "6S", Rules()).phase == OVER
    view = thrown_last(READY, "6S", house(fiftieth_card=1))
    assert (view.phase, view.turn, view.last_chance, view.refusal(TAKE)) == (OFFER, 1, True, "")
    assert view.refusal(STOCK)
    view.see(TAKE)
    assert "go out" in view.refusal(card("AS"))
    assert view.refusal(KNOCK + card("6S"))
    assert not view.refusal(KNOCK + card("AS"))
    view.see(KNOCK + card("AS"))
    theirs = held_of(cards("3H 5H 7H 9H JH KC QD TC 8D 6C"))
    assert (view.phase, Showdown(view.held, theirs, view.rules, view.upcard).ending) == (OVER, GIN)


def test_a_fiftieth_card_that_does_not_go_out_cannot_be_taken():
    view = thrown_last(READY, "KD", house("straight", fiftieth_card=1))
    assert "only to go out" in view.refusal(TAKE)


def test_passing_the_fiftieth_card_draws_the_hand():
    hand = Hand(7, house(fiftieth_card=1), moves=(PASS, PASS))
    while not hand.view.last_chance:
        hand.play(hand.view.drawn if hand.view.phase == DISCARD else STOCK)
    assert (hand.view.stock, hand.view.turns) == (DEAD_STOCK, 29)
    hand.play(PASS)
    outcome = Outcome(hand)
    assert (hand.over, outcome.ending, outcome.points, outcome.showdown) == (True, DRAWN, 0, None)


def test_a_spade_doubles_under_any_rule_set_that_is_told_to():
    assert house(spade_doubles=1).score(0, 30, card("AS")) == (GIN, 110)
    assert house(spade_doubles=1).score(0, 30, card("AH")) == (GIN, 55)
    assert house("oklahoma", spade_doubles=0).score(0, 30, card("AS")) == (GIN, 55)


def test_an_ace_upcard_means_gin_only_or_a_limit_of_one():
    assert [house("oklahoma", ace_limit=limit).limit(card("AD")) for limit in (0, 1)] == [0, 1]
    assert house(ace_limit=1).limit(card("AD")) == 10


@pytest.mark.parametrize(
    ("ending", "doubled", "more"),
    [(KNOCKED, True, 0), (UNDERCUT, False, 1), (UNDERCUT, True, 2), (GIN, False, 2), (GIN, True, 4)],
)
def test_extra_boxes_are_paid_and_outlast_saving(ending, doubled, more):
    for extra_boxes in (0, 1):
        sheet = Sheet(house("tournament", extra_boxes=extra_boxes), 2)
        sheet.write(0, ending, 110, doubled)
        again = Sheet(sheet.rules, 2, sheet.lines)
        assert again.line(0) == (0, ending, 110)
        assert again.games[0].bonuses(sheet.rules, 0)[1] == 25 * (1 + more * extra_boxes)


def test_partners_who_take_the_box_take_the_extra_boxes_of_their_own_hands():
    sheet = Sheet(house("tournament", extra_boxes=1), 4)
    for side, ending, points in ((0, GIN, 60), (1, UNDERCUT, 30), (1, GIN, 30), (1, UNDERCUT, 26)):
        sheet.write(side, ending, points)
    assert (sheet.games[0].boxes, sheet.games[0].extra_boxes) == ([1, 1], [2, 3])


@pytest.mark.parametrize(
    ("shutout", "final"), [(GAME_BONUS, 370), (HANDS_POINTS, 390), (WHOLE_TOTAL, 540), (NOTHING_MORE, 270)]
)
def test_the_kinds_of_shutout(shutout, final):
    rules = house("tournament", shutout=shutout)
    for conceded, expected in ((0, final), (1, 270)):
        sheet = Sheet(rules, 2)
        for side, points in [(1, 0)] * conceded + [(0, 60)] * 2:
            sheet.write(side, KNOCKED, points)
        assert sheet.final(0) == expected


@pytest.mark.parametrize("name", RULE_SETS)
def test_no_named_rule_set_has_them_but_for_oklahomas_spade(name):
    rules = Rules(name)
    assert (rules.fiftieth_card, rules.ace_limit, rules.extra_boxes, rules.shutout) == (0, 0, 0, GAME_BONUS)
    assert rules.spade_doubles == (name == "oklahoma")
