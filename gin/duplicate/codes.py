"""The codes of duplicate sets. A code gives the same six deals on every interpreter and in every release."""

from __future__ import annotations

from gin.engine.shuffle import DEALS, number_after

# With no vowel, a code spells no word, and none of these looks like a digit or like another.
ALPHABET = "CDFHJKLMNPRTVWXY"
SETS = 16**4


def code_of(number: int) -> str:
    return "".join([ALPHABET[number >> shift & 15] for shift in (12, 8, 4, 0)])


def set_number(code: str) -> int:
    """Case, spaces and hyphens make no difference. Raises ValueError, with words for the player."""
    places = [ALPHABET.find(letter) for letter in "".join(code.replace("-", " ").split()).upper()[:5]]
    if len(places) != 4 or min(places) < 0:
        raise ValueError("A set's code is four letters out of " + " ".join(ALPHABET) + ".")
    return places[0] << 12 | places[1] << 8 | places[2] << 4 | places[3]


def set_of_day(year: int, month: int, day: int) -> int:
    """An odd step goes through every set, so none comes twice in 176 years."""
    return ((year * 12 + month) * 31 + day) * 40503 % SETS


def deal_of(number: int, index: int) -> int:
    """The deal number of a set's first hand, at index 0, or of a later one."""
    return number_after(DEALS - 1 - 8 * number - index)
