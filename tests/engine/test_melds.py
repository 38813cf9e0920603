import random
from itertools import combinations

import pytest

from gin.engine.cards import card_named, cards_in, held_of, name
from gin.engine.layout import lay_out
from gin.engine.melds import after_discard, deadwood
from tests.support.plain import MELDS, RUNS, SETS, cards, count, dense_deck, exposure, held, layouts, lowest


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("JC 9D 8S 6D JS 8H TD 8D 7D JD", 16),
        ("6D 7D 7C 7H 8D 8C 9C TH", 17),
        ("TC 2H 3H 2S TD 5H 3S 4H 4S TS", 0),
        ("KC 3S 3C 9C KH 3H 9H 3D 9D KD", 0),
        ("QD KD AD", 21),
        ("KC KD AD", 21),
        ("QC KC AD", 21),
    ],
)
def test_lowest_deadwood_of_known_traps(hand, expected):
    assert deadwood(*held(hand)) == expected
    assert count(lay_out(held(hand))[1]) == expected


def test_names_and_masks_round_trip():
    assert [card_named(name(card)) for card in range(52)] == list(range(52))
    assert cards_in(held_of([51, 0, 13, 12])) == [0, 12, 13, 51]
    with pytest.raises(ValueError, match="unknown card '1X'"):
        card_named("1X")


@pytest.mark.parametrize("ranks", [3, 4, 5, 7, 13])
def test_the_search_agrees_with_brute_force(ranks):
    rng = random.Random(ranks)
    for _ in range(300):
        hand = dense_deck(rng, ranks)[: rng.choice((1, 7, 10, 10, 11, 11))]
        melds, loose = lay_out(held_of(hand))
        assert deadwood(*held_of(hand)) == count(loose) == lowest(hand)
        assert sorted(loose + [card for meld in melds for card in meld]) == sorted(hand)
        assert all(frozenset(meld) in MELDS for meld in melds)
        hardest = min(exposure(other) for other, left in layouts(hand) if count(left) == lowest(hand))
        assert exposure([frozenset(meld) for meld in melds]) == hardest
        assert after_discard(held_of(hand), hand[0]) == lowest(hand[1:])


def test_there_are_329_melds():
    assert (len(SETS), len(RUNS)) == (65, 264)
    assert all(deadwood(*held_of(meld)) == 0 for meld in MELDS)
    triples = [three for three in combinations(range(52), 3) if deadwood(*held_of(three)) == 0]
    assert len(triples) == sum(len(meld) == 3 for meld in MELDS)


def test_there_are_136694_gin_hands():
    """A gin hand is 5+5 or 4+3+3 cards, so nine melded cards and any tenth, or two fives, cover them all."""
    masks = {
        size: [sum(1 << card for card in meld) for meld in MELDS if len(meld) == size] for size in (3, 5)
    }
    nines = {a | b | c for a, b, c in combinations(masks[3], 3) if not (a & b or a & c or b & c)}
    fours = [sum(1 << card for card in meld) for meld in MELDS if len(meld) == 4]
    tens = {nine | four for nine in nines for four in fours if (four & ~nine).bit_count() == 1}
    tens |= {a | b for a, b in combinations(masks[5], 2) if not a & b}
    gins = sum(deadwood(ten & 8191, ten >> 13 & 8191, ten >> 26 & 8191, ten >> 39) == 0 for ten in tens)
    assert len(tens) > gins == 136_694


def test_a_long_run_is_shown_whole():
    assert lay_out(held("3H 4H 5H 6H 7H 8H")) == ([cards("3H 4H 5H 6H 7H 8H")], [])
