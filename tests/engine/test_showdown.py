import random

import pytest

from gin.engine.cards import card_named, held_of
from gin.engine.moves import IllegalMoveError
from gin.engine.rules import ENDINGS, Rules
from gin.engine.showdown import Showdown
from tests.support.plain import MELDS, cards, count, defence, dense_deck, held, lowest

K = "6H 7H 8H KC KD KS 2C 3C 4C 5D"
GIN = "AC 2C 3C 9D 9H 9S TD JD QD KD"
LOSES_BY_2 = "5H 4H 9S TS JS QC QD QH AD 6S"
UNDERCUTS_BY_3 = "9H 9C 9D 9S TH 3S 4S 5S AD AS"
TIES = "9S TS JS QC QD QH 7C 8C 9C 5S"
HOLDS_18 = "2S 2H 7C 7H 4S 5S 6S KC KH KS"


def settle(knocker, defender, rules="standard", upcard="TC"):
    showdown = Showdown(held(knocker), held(defender), Rules(rules), card_named(upcard))
    return ENDINGS[showdown.ending], showdown.points, showdown.laid_off


@pytest.mark.parametrize(
    ("knocker", "defender", "ending", "points", "laid_off"),
    [
        (K, LOSES_BY_2, "knock", 2, "5H 4H"),
        (K, UNDERCUTS_BY_3, "undercut", 28, "9H TH"),
        (K, TIES, "undercut", 25, ""),
        ("JS QS KS TC TD TH 2C 3C 4C 5D", "TS 9S 6H 7H 8H 2D 2H 2S AD 7D", "knock", 3, "TS 9S"),
        ("7C 7D 7H 7S 4H 5H 6H AC AD 2S", "8H 9H TC TD TS JC JD JS 2C 3D", "knock", 18, ""),
        (GIN, HOLDS_18, "gin", 43, ""),
        (GIN, "4C 9C 8D 2H 4S 5S 6S KC KH KS", "gin", 48, ""),
    ],
)
def test_known_showdowns(knocker, defender, ending, points, laid_off):
    assert settle(knocker, defender) == (ending, points, cards(laid_off))


@pytest.mark.parametrize(
    ("rules", "upcard", "knocker", "defender", "ending", "points"),
    [
        ("plain", "TC", K, UNDERCUTS_BY_3, "undercut", 3),
        ("plain", "TC", K, TIES, "undercut", 0),
        ("classic", "TC", K, UNDERCUTS_BY_3, "undercut", 13),
        ("classic", "TC", GIN, HOLDS_18, "gin", 38),
        ("tournament", "TC", GIN + " 4C", HOLDS_18, "big gin", 49),
        ("oklahoma", "5C", K, LOSES_BY_2, "knock", 2),
        ("oklahoma", "QS", K, UNDERCUTS_BY_3, "undercut", 56),
        ("oklahoma", "AS", GIN, HOLDS_18, "gin", 86),
        ("standard", "AS", K, LOSES_BY_2, "knock", 2),
        ("straight", "TC", GIN, HOLDS_18, "gin", 43),
    ],
)
def test_other_rule_sets(rules, upcard, knocker, defender, ending, points):
    assert settle(knocker, defender, rules, upcard)[:2] == (ending, points)


@pytest.mark.parametrize(
    ("rules", "upcard", "knocker", "reason"),
    [
        ("oklahoma", "4D", K, "deadwood 5 is over the knock limit of 4"),
        ("oklahoma", "AH", "6H 7H 8H KC KD KS 2C 3C 4C AS", "limit of 0"),
        ("straight", "TC", K, "limit of 0"),
        ("standard", "TC", GIN + " 4C", "no big gin"),
        ("tournament", "TC", K + " AS", "all 11 cards"),
    ],
)
def test_a_knock_that_the_rules_forbid_is_named(rules, upcard, knocker, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        settle(knocker, "5H 4H 8S TS JS QC JC QH AD 6S", rules, upcard)


def test_the_joint_search_agrees_with_brute_force():
    rng = random.Random(1)
    knocks = with_lay_offs = 0
    while knocks < 250:
        deck = dense_deck(rng, rng.choice((5, 6, 7)))
        if not 0 < lowest(deck[:10]) <= 10:
            continue
        showdown = Showdown(held_of(deck[:10]), held_of(deck[10:20]), Rules(), 0)
        melds = [frozenset(meld) for meld in showdown.melds[0]]
        assert showdown.deadwood == (lowest(deck[:10]), defence(melds, deck[10:20]))
        assert count(showdown.loose[1]) == showdown.deadwood[1]
        assert all(frozenset(meld) in MELDS for meld in showdown.melds[1])
        shown = [card for meld in showdown.melds[1] for card in meld] + showdown.loose[1] + showdown.laid_off
        assert sorted(shown) == sorted(deck[10:20])
        knocks += 1
        with_lay_offs += bool(showdown.laid_off)
    assert with_lay_offs > 100
