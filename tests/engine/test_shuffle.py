import hashlib
import random
from collections import Counter

import pytest

from gin.engine import shuffle
from gin.engine.cards import name
from gin.engine.shuffle import DEALS, deck, fresh_number


def test_deal_numbers_never_change():
    """Players keep and share these numbers. If this fails, fix the shuffle and not the test."""
    assert (
        " ".join(map(name, deck(1)[:21])) == "7S TH 4S 6H AD KC 8H JC 9C QS KD 7H JH TC TS 8S 5S 4D TD 5D AH"
    )
    digest = hashlib.sha256(b"".join(deck(number) for number in range(0, DEALS, 999_983))).hexdigest()
    assert digest == "9c0d4a4350cbf558009059840a7fc47d430a78aaeecbaa3808b1894add62ed7d"


def chi_square_is_ordinary(counts, cells, freedom):
    expected = sum(counts.values()) / cells
    chi_square = (
        sum((n - expected) ** 2 / expected for n in counts.values()) + (cells - len(counts)) * expected
    )
    return abs(chi_square - freedom) < 4.5 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("numbers", [range(10_000), random.Random(1).sample(range(DEALS), 10_000)])
def test_each_card_is_equally_likely_in_each_place_and_neighbours_are_unrelated(numbers):
    decks = [deck(number) for number in numbers]
    assert all(sorted(cards) == list(range(52)) for cards in decks)
    places = Counter(pair for cards in decks for pair in enumerate(cards))
    assert chi_square_is_ordinary(places, 52 * 52, 51 * 52)
    neighbours = Counter(
        pair for a, b in zip(decks[::2], decks[1::2], strict=True) for pair in zip(a, b, strict=True)
    )
    assert chi_square_is_ordinary(neighbours, 52 * 52, 51 * 52)


def test_a_fresh_number_throws_away_what_is_too_long_rather_than_folding_it(monkeypatch):
    noise = iter([b"\xff\xff\xff\xff", (7 << 2).to_bytes(4, "big")])
    monkeypatch.setattr(shuffle.os, "urandom", lambda _: next(noise))
    assert fresh_number() == 7


@pytest.mark.parametrize("number", [-1, DEALS])
def test_a_deal_number_has_nine_digits_at_most(number):
    with pytest.raises(ValueError, match="nine digits"):
        deck(number)
